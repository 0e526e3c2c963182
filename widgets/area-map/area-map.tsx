import type { ReactElement } from 'react';
import { useMapAhead } from '../../src/parts/map/use-map-ahead';
import { Loaded } from '../../src/runtime';
import { AreaImport } from './files/area-import';
import { Territory } from './territory';
import { useAreas } from './use-areas';

export interface AreaMapProps {
  clientId: string;
  /** The area to show selected. */
  areaId?: string;
}

export function AreaMap({ clientId, areaId }: AreaMapProps): ReactElement {
  useMapAhead();
  return (
    <AreaImport clientId={clientId}>
      <Loaded query={useAreas(clientId)}>
        {(areas) => <Territory key={clientId} clientId={clientId} areaId={areaId} areas={areas} />}
      </Loaded>
    </AreaImport>
  );
}

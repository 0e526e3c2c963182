import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { useMapAhead } from '../../src/parts/map/use-map-ahead';
import { Loaded } from '../../src/runtime';
import { useLanguage } from '../../src/ui/language';
import { AreaImport } from './files/area-import';
import { messages } from './messages';
import { Territory } from './territory';
import { useAreas } from './use-areas';

export interface AreaMapProps {
  clientId: string;
  /** The area to show selected. */
  areaId?: string;
}

export function AreaMap({ clientId, areaId }: AreaMapProps): ReactElement {
  const mayOpen = useMapAhead();
  void messages.load(useLanguage());
  const territory = (areas?: Area[]): ReactElement => (
    <Territory key={clientId} clientId={clientId} areaId={areaId} areas={areas} />
  );
  return (
    <AreaImport clientId={clientId}>
      <Loaded query={useAreas(clientId)} meanwhile={mayOpen && territory()}>
        {territory}
      </Loaded>
    </AreaImport>
  );
}

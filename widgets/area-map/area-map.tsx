import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { messages as layerWords } from '../../src/parts/layers/messages';
import { useMapAhead } from '../../src/parts/map/use-map-ahead';
import { Loaded } from '../../src/runtime';
import { useLanguage } from '../../src/ui/language';
import { AreaImport } from './files/area-import';
import { messages } from './messages';
import { Territory } from './territory';
import { useAreas } from './use-areas';
import { useResultLayer } from './use-result-layer';

export interface AreaMapProps {
  clientId: string;
  /** The area to show selected. */
  areaId?: string;
  /** `status`, `threat`, `trend` or a test. */
  layer?: string;
}

export function AreaMap({ clientId, areaId, layer }: AreaMapProps): ReactElement {
  const mayOpen = useMapAhead();
  const language = useLanguage();
  for (const catalogue of [messages, layerWords]) void catalogue.load(language);
  const results = useResultLayer(clientId, layer);
  const territory = (areas?: Area[]): ReactElement => (
    <Territory key={clientId} clientId={clientId} areaId={areaId} areas={areas} layer={results} />
  );
  return (
    <AreaImport clientId={clientId}>
      <Loaded query={useAreas(clientId)} meanwhile={mayOpen && territory()}>
        {territory}
      </Loaded>
    </AreaImport>
  );
}

import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { AREA_COLOURS, AREA_STATUSES } from '../../src/domain/areas';
import { vocabulary } from '../../src/i18n/vocabulary';
import { LayerButton } from '../../src/parts/layers/layer-button';
import { LayerLegend } from '../../src/parts/layers/layer-legend';
import { messages as layerWords } from '../../src/parts/layers/messages';
import { LoadFailure } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import type { ResultLayer } from './use-result-layer';

/** The colours that are on the map, each with its meaning and its number of areas. */
function StatusLegend({ areas }: { areas: readonly Area[] }): ReactElement {
  const t = useMessages(layerWords);
  const word = useMessages(vocabulary);
  const format = useFormat();
  // By name, because two statuses read the same.
  const rows = new Map<string, { colour: string; count: number }>();
  for (const status of AREA_STATUSES) {
    const name = word(`areaStatus.${status}`);
    const count = areas.filter((area) => area.status === status).length;
    if (count > 0)
      rows.set(name, { colour: AREA_COLOURS[status], count: count + (rows.get(name)?.count ?? 0) });
  }

  return (
    <ul className="territory-legend small" aria-label={t('legend')}>
      {[...rows].map(([name, { colour, count }]) => (
        <li key={name} className="row">
          <span className="territory-swatch" style={{ background: colour }} />
          {name} <span className="muted figures">{format.number(count)}</span>
        </li>
      ))}
    </ul>
  );
}

/** What colours the map, with the way to change that. */
export function Legend({
  areas,
  layer,
}: {
  areas: readonly Area[];
  layer: ResultLayer;
}): ReactElement {
  const { clientId, choice, onChange, shown, query } = layer;
  return (
    <>
      {onChange && <LayerButton clientId={clientId} choice={choice} onChange={onChange} />}
      {!shown && <StatusLegend areas={areas} />}
      {shown && query.data !== undefined && <LayerLegend areas={areas} layer={shown} />}
      {shown && query.data === undefined && query.error ? <LoadFailure query={query} /> : null}
    </>
  );
}

import { useCallback, type CSSProperties, type ReactElement } from 'react';
import type { Layer } from '../../contract/results/layers';
import { groupBy } from '../../domain/group';
import { LOOKS, type Look } from '../../domain/readings/looks';
import { useFormat, useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './layers.css?inline';
import { LOOK_STYLES, lookOf, markOf, type LayerResults } from './looks';
import { messages } from './messages';

/** A layer as a map shows it. */
export interface ShownLayer extends Pick<Layer, 'thirds'> {
  results: LayerResults;
}

export function shownLayer({ results, thirds }: Layer): ShownLayer {
  return { results: new Map(results.map((result) => [result.areaId, result])), thirds };
}

/** Names a class: by its level or, where amounts are sorted into thirds, by its bounds. */
export function useLookName(thirds: Layer['thirds'] = null): (look: Look) => string {
  const t = useMessages(messages);
  const format = useFormat();
  return useCallback(
    (look) => {
      if (!thirds) return t(look);
      const [lower, upper] = [thirds.lower, thirds.upper].map((one) =>
        format.reported(String(one)),
      );
      const bounds: Partial<Record<Look, string>> = {
        least: `≤ ${lower}`,
        middle: `> ${lower}, ≤ ${upper}`,
        most: `> ${upper}`,
      };
      return look in bounds
        ? `${bounds[look]} ${format.unit(thirds.unit)}`
        : t(look === 'other' ? 'apart' : look);
    },
    [t, format, thirds],
  );
}

interface LayerLegendProps {
  areas: readonly { _id: string }[];
  layer: ShownLayer;
}

/** The classes that are on the map, each with its number of areas. An old warning counts as old too. */
export function LayerLegend({ areas, layer: { results, thirds } }: LayerLegendProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const format = useFormat();
  const nameOf = useLookName(thirds);
  const byLook = groupBy(areas, ({ _id }) => lookOf(results, _id));
  byLook.set(
    'old',
    areas.filter(({ _id }) => results.get(_id)?.isOld),
  );

  return (
    <ul className="layer-legend small" aria-label={t('legend')}>
      {LOOKS.map((look) => {
        const count = byLook.get(look)?.length;
        const style = { '--look': LOOK_STYLES[look][0] } as CSSProperties;
        return count ? (
          <li key={look} className="row">
            <span className={`layer-swatch ${markOf(look)}`} data-look={look} style={style} />
            {nameOf(look)} <span className="muted figures">{format.number(count)}</span>
          </li>
        ) : null;
      })}
    </ul>
  );
}

import { Suspense, useCallback, useMemo, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { PAGE_SIZE } from '../../src/contract/toolkit';
import { AREA_COLOURS } from '../../src/domain/areas';
import { LOOKS } from '../../src/domain/readings/looks';
import { matches } from '../../src/domain/text';
import { common } from '../../src/i18n/common';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useLookName, type ShownLayer } from '../../src/parts/layers/layer-legend';
import { LOOK_STYLES, lookOf } from '../../src/parts/layers/looks';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { EndlessList } from '../../src/ui/endless-list';
import { SearchField } from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { messages } from './messages';

interface SideListProps {
  areas: readonly Area[];
  layer: ShownLayer | null;
  onSelect: (areaId: string) => void;
}

/** The areas beside the map on a wide screen. Rows are made only as they come into view. */
export function SideList({ areas, layer, onSelect }: SideListProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const [{ search, length }, setView] = useState({ search: '', length: 0 });
  const nameOf = useLookName(layer?.thirds);
  const found = useMemo(() => {
    const rankOf = ({ _id }: Area): number =>
      layer ? LOOKS.indexOf(lookOf(layer.results, _id)) : 0;
    return areas
      .filter(({ name }) => !search || matches(name, search))
      .sort((a, b) => rankOf(a) - rankOf(b));
  }, [areas, layer, search]);
  const colourOf = ({ _id, status }: Area): string =>
    layer ? LOOK_STYLES[lookOf(layer.results, _id)][0] : AREA_COLOURS[status];

  function stateOf({ _id, status }: Area): string {
    if (!layer) return word(`areaStatus.${status}`);
    const { digits, qualifier, unit = '' } = layer.results.get(_id)?.reading ?? {};
    return digits
      ? `${qualifier ?? ''}${format.reported(digits)} ${format.unit(unit)}`
      : nameOf(lookOf(layer.results, _id));
  }

  const more = useCallback(() => setView({ search, length: length + PAGE_SIZE }), [search, length]);

  return (
    <>
      <SearchField
        label={t('search')}
        value={search}
        onChange={(typed) => setView({ search: typed, length: PAGE_SIZE })}
      />
      {found.length === 0 && <p className="muted">{c('noMatches')}</p>}
      <EndlessList
        className="territory-rows"
        skeletons={0}
        reach={500}
        onMore={length < found.length ? more : undefined}
      >
        {found.slice(0, length).map((area) => (
          <li key={area._id}>
            <button type="button" className="menu-item" onClick={() => onSelect(area._id)}>
              <OutlineThumb boundary={area} colour={colourOf(area)} />
              <span className="grow">
                <strong>{area.name}</strong>
                <br />
                <span className="muted small">
                  {format.hectares(area.areaSize)} · {stateOf(area)}
                </span>
              </span>
              {/* Rows come after the map, which must not go away while their texts load. */}
              <Suspense>
                <UnsentBadge id={area._id} />
              </Suspense>
            </button>
          </li>
        ))}
      </EndlessList>
    </>
  );
}

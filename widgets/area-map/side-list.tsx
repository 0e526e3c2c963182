import { Suspense, useCallback, useMemo, useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { PAGE_SIZE } from '../../src/contract/toolkit';
import { AREA_COLOURS } from '../../src/domain/areas';
import { matches } from '../../src/domain/text';
import { common } from '../../src/i18n/common';
import { vocabulary } from '../../src/i18n/vocabulary';
import { UnsentBadge } from '../../src/parts/unsent-badge';
import { EndlessList } from '../../src/ui/endless-list';
import { SearchField } from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { OutlineThumb } from '../../src/ui/outline-thumb';
import { messages } from './messages';

interface SideListProps {
  areas: readonly Area[];
  onSelect: (areaId: string) => void;
}

/** The areas beside the map on a wide screen. Rows are made only as they come into view, so a phone makes none. */
export function SideList({ areas, onSelect }: SideListProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const format = useFormat();
  const [{ search, length }, setView] = useState({ search: '', length: 0 });
  const found = useMemo(
    () => (search ? areas.filter(({ name }) => matches(name, search)) : areas),
    [areas, search],
  );
  const more = useCallback(() => setView({ search, length: length + PAGE_SIZE }), [search, length]);

  return (
    <div className="territory-list stack tight">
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
              <OutlineThumb boundary={area} colour={AREA_COLOURS[area.status]} />
              <span className="grow">
                <strong>{area.name}</strong>
                <br />
                <span className="muted small">
                  {format.hectares(area.areaSize)} · {word(`areaStatus.${area.status}`)}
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
    </div>
  );
}

import { useState, type ReactElement } from 'react';
import type { AttentionMap } from '../../src/contract/results/layers';
import { PAGE_SIZE } from '../../src/contract/toolkit';
import { LOOKS } from '../../src/domain/readings/looks';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import type { ShownLayer } from '../../src/parts/layers/layer-legend';
import { lookOf } from '../../src/parts/layers/looks';
import { ResultBadge, ResultLine } from '../../src/parts/layers/result-line';
import { LinkButton } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { EndlessList } from '../../src/ui/endless-list';
import { ChartLine, X } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

type Area = AttentionMap['areas'][number];

interface MapAreasProps {
  areas: readonly Area[];
  layer: ShownLayer;
  isVerdict: boolean;
  chosen: Area | undefined;
  onChoose: (areaId: string | null) => void;
}

/** The chosen area, or else all of them in the legend's order, which a keyboard can reach too. */
export function MapAreas({
  areas,
  layer,
  isVerdict,
  chosen,
  onChoose,
}: MapAreasProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const c = useMessages(common);
  const [length, setLength] = useState(PAGE_SIZE);
  const { results, thirds } = layer;

  if (chosen) {
    const result = results.get(chosen._id);
    return (
      <div className="attention-chosen stack tight">
        <div className="row">
          <div className="grow">
            <h2>{chosen.name}</h2>
            <p className="muted small">{chosen.client}</p>
          </div>
          <IconButton icon={X} label={c('close')} onClick={() => onChoose(null)} />
        </div>
        {result ? (
          <ResultLine result={result} isVerdict={isVerdict} thirds={thirds} />
        ) : (
          <p className="muted">{t('noResult')}</p>
        )}
        <LinkButton
          variant="primary"
          icon={ChartLine}
          intent={{ to: 'area-profile', areaId: chosen._id }}
        >
          {r('areaProfile')}
        </LinkButton>
      </div>
    );
  }

  const rankOf = ({ _id }: Area): number => LOOKS.indexOf(lookOf(results, _id));
  const ordered = areas.toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <EndlessList
      className="attention-map-list"
      skeletons={0}
      reach={200}
      onMore={length < areas.length ? () => setLength(length + PAGE_SIZE) : undefined}
    >
      {ordered.slice(0, length).map(({ _id, name, client }) => {
        const result = results.get(_id);
        return (
          <li key={_id}>
            <button type="button" className="menu-item" onClick={() => onChoose(_id)}>
              <span>
                <strong>{name}</strong> <span className="muted small">{client}</span>
              </span>
              {result && <ResultBadge result={result} isVerdict={isVerdict} thirds={thirds} />}
            </button>
          </li>
        );
      })}
    </EndlessList>
  );
}

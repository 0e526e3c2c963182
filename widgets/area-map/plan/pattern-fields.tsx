import { useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { check, number } from '../../../src/contract/toolkit';
import { listSamples } from '../../../src/contract/sampling/samples';
import { contains } from '../../../src/domain/geometry/boundary';
import type { LatLng } from '../../../src/domain/geometry/point';
import {
  defaultCount,
  EDGE_MARGIN_M,
  PLAN_PATTERNS,
  planPoints,
  UNIT_HECTARES,
  type PlanPattern,
} from '../../../src/domain/plans';
import { MAX_SUBSAMPLES } from '../../../src/domain/samples';
import { useQuery } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { ChoiceField, optionsOf, TextField } from '../../../src/ui/fields';
import { History, Shuffle } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface PatternFieldsProps {
  area: Area;
  onPlan: (points: LatLng[]) => void;
}

const COUNT = number(1, MAX_SUBSAMPLES, { whole: true });
const newSeed = (): number => 1 + Math.floor(Math.random() * 2 ** 30);

/** Where the area's latest sample was really taken, which is where monitoring should return. */
function useLastPoints(area: Area): LatLng[] {
  const samples = useQuery(listSamples, { areaId: area._id }).data?.samples ?? [];
  const last = samples.find(
    ({ status, subSamples }) => status !== 'CANCELLED' && subSamples.length > 0,
  );
  return (last?.subSamples ?? [])
    .map(({ location }) => location)
    .filter((at) => contains(area, at));
}

export function PatternFields({ area, onPlan }: PatternFieldsProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const lastPoints = useLastPoints(area);
  const [pattern, setPattern] = useState<PlanPattern | ''>('');
  /** Null until the user has typed a count of their own. */
  const [typed, setTyped] = useState<string | null>(null);
  const [note, setNote] = useState('');
  const countFor = (chosen: PlanPattern | ''): string =>
    typed ?? String(defaultCount(chosen || 'zigzag', area.areaSize));

  function layOut(chosen: PlanPattern | '', text = countFor(chosen)): void {
    setPattern(chosen);
    const count = check(COUNT, text).value;
    if (!chosen || !count) return;
    const { points, margin } = planPoints(area, { pattern: chosen, count, seed: newSeed() });
    onPlan(points);
    if (points.length === 0) setNote(t('noRoom'));
    else if (margin < EDGE_MARGIN_M) setNote(t('narrow', { metres: format.number(margin) }));
    else
      setNote(
        area.areaSize > UNIT_HECTARES ? t('large', { size: format.hectares(UNIT_HECTARES) }) : '',
      );
  }

  return (
    <div className="stack tight">
      <div className="plan-pattern">
        <ChoiceField
          label={t('pattern')}
          options={optionsOf(PLAN_PATTERNS, (key) => t(key))}
          value={pattern}
          onChange={layOut}
        />
        <TextField
          label={t('count')}
          inputMode="numeric"
          autoComplete="off"
          value={countFor(pattern)}
          error={check(COUNT, countFor(pattern)).faults && t('countRange', { max: MAX_SUBSAMPLES })}
          onChange={(text) => {
            setTyped(text);
            layOut(pattern, text);
          }}
        />
      </div>
      {note && <p className="muted small">{note}</p>}
      {(pattern === 'random' || lastPoints.length > 0) && (
        <div className="row wrap">
          {pattern === 'random' && (
            <Button variant="quiet" icon={Shuffle} onClick={() => layOut(pattern)}>
              {t('shuffle')}
            </Button>
          )}
          {lastPoints.length > 0 && (
            <Button
              variant="quiet"
              icon={History}
              onClick={() => {
                setPattern('');
                setTyped(String(lastPoints.length));
                setNote('');
                onPlan(lastPoints);
              }}
            >
              {t('asLast')}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

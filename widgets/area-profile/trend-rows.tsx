import type { ReactElement } from 'react';
import type { OrganismReading } from '../../src/contract/results/measurement';
import { changeOf, levelTone } from '../../src/domain/findings';
import { levelOf, type SoilTest } from '../../src/domain/results';
import { linearScale, logScale, seriesColour } from '../../src/domain/scales';
import { sinceFirst, type Observation, type Trend } from '../../src/domain/trends';
import { resultWords } from '../../src/i18n/results';
import { powerOfTen } from '../../src/i18n/results/powers';
import { ChangeMark } from '../../src/parts/results/change-mark';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { Badge } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { Plot, type Mark } from './plot';
import type { View } from './track';
import { useReadout } from './use-readout';

const COLOURS = { soil: seriesColour(0), threats: seriesColour(1), beneficials: seriesColour(2) };

const valuesOf = (marks: (Mark | null)[]): number[] => marks.flatMap((mark) => mark?.value ?? []);

export function OrganismTrend({
  trend,
  ...view
}: View & { trend: Trend<OrganismReading> }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = usePhrases();
  const readout = useReadout();
  const { name, group, observations } = trend;
  const current = observations[view.chosen];
  const reading = current && 'reading' in current ? current.reading : null;
  const before = view.period.measurements[view.chosen - 1]?.microbiological ?? null;
  const change = reading && changeOf(reading, before);
  const overall = sinceFirst(trend, view.chosen);
  const firstDay = overall && view.period.measurements[overall.first]?.day;

  function markOf(seen: Observation<OrganismReading>): Mark | null {
    if ('value' in seen) return { ...seen, text: seen.reading.qualifier ?? undefined };
    if (seen.kind === 'untested') return null;
    return { kind: seen.kind, text: seen.kind === 'absent' ? t('absentMark') : '+' };
  }
  const marks = observations.map(markOf);
  const values = valuesOf(marks);

  return (
    <div className="time-row" role="group" aria-label={name}>
      <div className="readout">
        <strong>
          <em>{name}</em>
        </strong>
        <p className="small figures">{readout.organism(current)}</p>
        <p className="row wrap">
          {reading?.interpretation && (
            <Badge tone={levelTone(group, levelOf(reading.interpretation))}>
              {phrases.interpretation(reading)}
            </Badge>
          )}
          {change && <ChangeMark change={change} />}
        </p>
        {firstDay && (
          <p className="muted small">
            {t(`since.${overall.direction}`, {
              factor: format.number(overall.factor),
              date: format.day(firstDay),
            })}
          </p>
        )}
      </div>
      <Plot
        {...view}
        marks={marks}
        scale={values.length > 0 ? logScale(values, 3) : null}
        tickText={powerOfTen}
        colour={COLOURS[group]}
      />
    </div>
  );
}

export function SoilTrend({ test, ...view }: View & { test: SoilTest }): ReactElement {
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const readout = useReadout();
  const { measurements } = view.period;
  const current = measurements[view.chosen];
  const level = current?.pCTests.details[test]?.level;
  // The axis is in the newest value's unit. A value in another has no place on it.
  const unit = measurements.flatMap(({ pCTests }) => pCTests.details[test] ?? []).at(-1)?.unit;
  const marks = measurements.map(({ pCTests }): Mark | null => {
    const [value, detail] = [pCTests[test], pCTests.details[test]];
    if (value === null || !detail) return null;
    if (detail.unit !== unit) return { kind: 'present', text: '+' };
    const { qualifier } = detail;
    return qualifier ? { kind: 'limit', value, text: qualifier } : { kind: 'amount', value };
  });

  return (
    <div className="time-row" role="group" aria-label={r(`test.${test}`)}>
      <div className="readout">
        <strong>{r(`test.${test}`)}</strong>
        <p className="small figures">{readout.soil(current, test)}</p>
        <p className="row">
          {level && (
            <Badge tone={level === 'medium' ? 'good' : 'warning'}>
              {phrases.soilLevel(test, level)}
            </Badge>
          )}
        </p>
      </div>
      <Plot
        {...view}
        marks={marks}
        scale={linearScale(valuesOf(marks), 2)}
        tickText={(tick) => format.number(tick)}
        colour={COLOURS.soil}
      />
    </div>
  );
}

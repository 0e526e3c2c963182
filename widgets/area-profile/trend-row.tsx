import type { ReactElement } from 'react';
import { dayOfResult } from '../../src/domain/readings/day';
import { isOrganism } from '../../src/domain/readings/reading';
import { standingAt } from '../../src/domain/readings/latest';
import { leadingOf } from '../../src/domain/readings/series';
import { sinceFirst, type Trend } from '../../src/domain/readings/trends';
import { linearScale, logScale, seriesColour } from '../../src/domain/scales';
import { powerOfTen } from '../../src/i18n/results/powers';
import { ChangeMark } from '../../src/parts/results/change-mark';
import { LevelBadge } from '../../src/parts/results/level-badge';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { visitsOn } from './period';
import { Plot, type Mark } from './plot';
import type { AreaReading } from './readings';
import type { View } from './track';
import { useReadout } from './use-readout';

const COLOURS = { property: seriesColour(0), threat: seriesColour(1), beneficial: seriesColour(2) };

/** One series over time, and its reading on the chosen occasion. */
export function TrendRow({ trend, ...view }: View & { trend: Trend<AreaReading> }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = usePhrases();
  const readout = useReadout();
  const { subject, visits, observations } = trend;
  const onLogAxis = isOrganism(subject);
  const [name, detail] = [phrases.name(subject), readout.detail(subject)];
  const indexes = visitsOn(view.period, trend);
  const chosen = indexes[view.chosen] ?? -1;
  const standing = standingAt(visits, chosen);
  const overall = onLogAxis ? sinceFirst(trend, chosen) : null;
  const first = overall && visits[overall.first]?.[0];

  function markOf(index: number): Mark | null {
    const [seen, visit] = [observations[index], visits[index]];
    if (!seen || !visit) return null;
    if ('value' in seen) return { ...seen, text: leadingOf(visit).qualifier ?? undefined };
    return { kind: seen.kind, text: seen.kind === 'absent' ? t('absentMark') : '+' };
  }
  const marks = indexes.map(markOf);
  const values = marks.flatMap((mark) => mark?.value ?? []);

  return (
    <div className="time-row" role="group" aria-label={[name, detail].filter(Boolean).join(', ')}>
      <div className="readout">
        <strong>{onLogAxis ? <em>{name}</em> : name}</strong>
        <p className="muted small">
          {[detail, format.unit(subject.unit)].filter(Boolean).join(' · ')}
        </p>
        <p className="small figures">{readout.value(visits[chosen])}</p>
        <p className="row wrap">
          {standing && <LevelBadge reading={standing} />}
          {onLogAxis && standing?.change && <ChangeMark change={standing.change} />}
        </p>
        {first && (
          <p className="muted small">
            {t(`since.${overall.direction}`, {
              factor: format.number(overall.factor),
              date: format.day(dayOfResult(first)),
            })}
          </p>
        )}
      </div>
      <Plot
        {...view}
        marks={marks}
        scale={
          values.length === 0 ? null : onLogAxis ? logScale(values, 3) : linearScale(values, 2)
        }
        tickText={onLogAxis ? powerOfTen : (tick) => format.number(tick)}
        colour={COLOURS[subject.kind]}
      />
    </div>
  );
}

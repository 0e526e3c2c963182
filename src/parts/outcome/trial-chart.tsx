import type { ReactElement } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import {
  chartOf,
  labelledDays,
  SIDE_COLOURS,
  type Point,
  type SideDrawing,
} from '../../domain/trials/chart';
import type { Finding } from '../../domain/trials/model';
import { powerOfTen } from '../../i18n/results/powers';
import { useWording } from './use-wording';

const percent = (share: number): string => `${100 * share}%`;
const place = ({ x, y }: Point): string => `${x.toFixed(4)} ${(1 - y).toFixed(4)}`;
const through = (points: Point[]): string => `M${points.map(place).join('L')}`;
/** A line of no length with round ends is a dot, which stays round however the chart is stretched. */
const dots = (points: Point[]): string => points.map((point) => `M${place(point)}h0`).join('');

function SideLines({ drawing: { side, runs, typical } }: { drawing: SideDrawing }): ReactElement {
  return (
    <g data-side={side} color={SIDE_COLOURS[side]}>
      <path className="zone-lines" d={runs.map(through).join('')} />
      <path className="zone-dots" d={dots(runs.flat())} />
      {typical.length > 1 && <path className="side-line" d={through(typical)} />}
    </g>
  );
}

/** Each zone and each side's average, from the baseline through every round. */
export function TrialChart({
  outcome,
  finding,
}: {
  outcome: Outcome;
  finding: Finding;
}): ReactElement | null {
  const { t, phrases, format, words } = useWording(outcome);
  const applied = outcome.applications.filter(({ isPlan }) => !isPlan).map(({ date }) => date);
  const chart = chartOf(finding, { ...outcome, applied });
  if (!chart) return null;
  const marks = chart.sides.filter(({ notDetected }) => notDetected.length > 0);
  return (
    <figure className="trial-chart small" part="chart">
      <div role="img" aria-label={t('chartOf', { test: phrases.name(finding) })}>
        <p className="muted">{format.unit(finding.unit)}</p>
        <div className="trial-plot">
          {chart.ticks.map(({ value, y }) => (
            <span key={value} className="trial-tick" style={{ bottom: percent(y) }}>
              <span>{finding.scale === 'ratio' ? powerOfTen(value) : format.number(value)}</span>
            </span>
          ))}
          {chart.applications.map((x) => (
            <span key={x} className="trial-applied" style={{ left: percent(x) }} />
          ))}
          <svg viewBox="0 0 1 1" preserveAspectRatio="none">
            {chart.sides.map((drawing) => (
              <SideLines key={drawing.side} drawing={drawing} />
            ))}
          </svg>
        </div>
        {marks.map(({ side, notDetected }) => (
          <div key={side} className="trial-lane">
            {notDetected.map(({ x, count }) => (
              <span
                key={x}
                className="trial-absent"
                style={{ left: percent(x), borderColor: SIDE_COLOURS[side] }}
                data-side={side}
              >
                {t('notDetectedMark')}×{count}
              </span>
            ))}
          </div>
        ))}
        <div className="trial-lane trial-days muted">
          {labelledDays(chart, 0.36).map(({ day, x }) => (
            <span key={day} style={{ left: percent(x), translate: percent(-x) }}>
              {format.day(day)}
            </span>
          ))}
        </div>
      </div>
      <figcaption className="row wrap trial-legend">
        {words.sides.map((side) => (
          <span key={side} className="row">
            <span className="trial-key" data-side={side} style={{ color: SIDE_COLOURS[side] }} />
            {words.side(side)}
          </span>
        ))}
        {chart.applications.length > 0 && (
          <span className="row">
            <span className="trial-applied-key" />
            {t('application')}
          </span>
        )}
      </figcaption>
    </figure>
  );
}

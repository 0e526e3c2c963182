import type { ReactElement } from 'react';
import { useFormat } from '../../../src/ui/language';
import { useStyles } from '../../../src/ui/styles';
import css from './week-bars.css?inline';

interface WeekBarsProps {
  label: string;
  /** A week with no value has no bar. */
  weeks: { week: string; value: number | null }[];
}

/** A bar for each week, with its value on it. A table nearby has the same figures. */
export function WeekBars({ label, weeks }: WeekBarsProps): ReactElement {
  useStyles(css);
  const format = useFormat();
  const most = Math.max(1, ...weeks.map(({ value }) => value ?? 0));
  const [first, last] = [weeks[0], weeks.at(-1)];
  return (
    <figure className="stack tight">
      <figcaption>{label}</figcaption>
      <div className="week-bars" aria-hidden>
        {weeks.map(({ week, value }) => (
          <div key={week} title={format.day(week)}>
            {value !== null && format.number(value)}
            <div style={{ height: `${(80 * (value ?? 0)) / most}%` }} />
          </div>
        ))}
      </div>
      <div className="row apart muted small" aria-hidden>
        <span>{first && format.day(first.week)}</span>
        <span>{last && format.day(last.week)}</span>
      </div>
    </figure>
  );
}

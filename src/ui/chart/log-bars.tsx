import type { ReactElement } from 'react';
import { logScale } from '../../domain/scales';
import { powerOfTen } from '../../i18n/results/powers';
import { useStyles } from '../styles';
import css from './log-bars.css?inline';

interface Bar {
  label: string;
  /** Positive: a log axis has no place for zero. */
  value: number;
  /** The value as it is to be written. */
  text: string;
}

interface LogBarsProps {
  caption: string;
  colour: string;
  bars: readonly Bar[];
  /** The values that the axis must hold. */
  span: readonly number[];
}

/** Bars on a logarithmic axis. Each has its name above it, so that no name is ever cut. */
export function LogBars({ caption, colour, bars, span }: LogBarsProps): ReactElement {
  useStyles(css);
  // The axis starts below the least value, which would otherwise have no bar.
  const { ticks, place } = logScale([...span, Math.min(...span) / 2], 6);
  return (
    <figure className="stack tight" part="chart">
      <figcaption className="field-label">{caption}</figcaption>
      <ul className="stack tight small">
        {bars.map(({ label, value, text }, index) => (
          <li key={index}>
            <p className="row apart">
              <em className="grow">{label}</em>
              <span className="figures">{text}</span>
            </p>
            <div className="log-bar">
              <div style={{ width: `${100 * place(value)}%`, background: colour }} />
            </div>
          </li>
        ))}
      </ul>
      <p className="log-axis muted" aria-hidden>
        {ticks.map((tick) => (
          <span key={tick}>{powerOfTen(tick)}</span>
        ))}
      </p>
    </figure>
  );
}

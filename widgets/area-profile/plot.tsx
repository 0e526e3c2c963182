import type { ReactElement } from 'react';
import type { Scale } from '../../src/domain/scales';
import { Track, type View } from './track';

/** What one occasion shows in one row. A mark with no value stands in a lane under the axis. */
export interface Mark {
  kind: 'amount' | 'limit' | 'absent' | 'present';
  value?: number;
  text?: string;
}

interface PlotProps extends View {
  /** One for each of the period's occasions, and null where it has none. */
  marks: readonly (Mark | null)[];
  scale: Scale | null;
  tickText: (tick: number) => string;
  colour: string;
}

/** Percent of the plot's height, from its top. */
const AXIS = { top: 14, bottom: 86, bottomOverLane: 64, lane: 86 };

export function Plot({ marks, scale, tickText, colour, ...view }: PlotProps): ReactElement {
  const { period, chosen } = view;
  const hasLane = marks.some((mark) => mark && mark.value === undefined);
  const bottom = hasLane ? AXIS.bottomOverLane : AXIS.bottom;
  const yOf = (value: number | undefined): string =>
    `${scale && value !== undefined ? bottom - scale.place(value) * (bottom - AXIS.top) : AXIS.lane}%`;
  const points = period.occasions.flatMap(({ day }, index) => {
    const mark = marks[index];
    return mark ? { ...mark, index, x: `${period.place(day)}%`, y: yOf(mark.value) } : [];
  });
  // A line says that the values between are known, so none leads to a mark that has no value.
  const segments = points.flatMap((to, at) => {
    const from = points[at - 1];
    return from?.value !== undefined && to.value !== undefined ? { from, to } : [];
  });

  return (
    <Track {...view}>
      <div className="plot" style={{ color: colour }}>
        {scale?.ticks.map((tick) => (
          <span key={tick} className="plot-tick" style={{ top: yOf(tick) }}>
            <span>{tickText(tick)}</span>
          </span>
        ))}
        <svg>
          {segments.map(({ from, to }) => (
            <line
              key={to.index}
              x1={from.x}
              y1={from.y}
              x2={to.x}
              y2={to.y}
              strokeDasharray={from.kind === 'limit' || to.kind === 'limit' ? '3 4' : undefined}
            />
          ))}
        </svg>
        {points.map(({ index, kind, text, x, y }) => (
          <span
            key={index}
            className="time-mark"
            data-kind={kind}
            data-chosen={index === chosen}
            style={{ left: x, top: y }}
          >
            {text}
          </span>
        ))}
      </div>
    </Track>
  );
}

import type { ReactElement } from 'react';
import { cqAt, standardPoints, type Curve } from '../../../src/domain/runs/curve';
import type { Well } from '../../../src/domain/runs/wells';
import { superscript } from '../../../src/i18n/format';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

const BOX = { left: 44, right: 404, top: 10, bottom: 230, width: 420, height: 274 };
const MAX_TICKS = 8;

/** Whole numbers that take in all the values, evenly spaced. */
function ticksAround(values: number[]): number[] {
  const [least, most] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const step = Math.max(1, Math.ceil((most - least) / MAX_TICKS));
  const count = Math.max(1, Math.ceil((most - least) / step));
  return Array.from({ length: count + 1 }, (_, index) => least + index * step);
}

function scale(ticks: number[], from: number, to: number): (value: number) => number {
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  return (value) => from + ((value - least) / (most - least)) * (to - from);
}

/** The standards and their line. The samples' Cq values are marked along the axis. */
export function CurvePlot({
  curve,
  wells,
}: {
  curve: Curve;
  wells: readonly Well[];
}): ReactElement {
  const t = useMessages(messages);
  const points = wells.flatMap((well) =>
    standardPoints([well]).map((point) => ({ ...well, ...point })),
  );
  const unknowns = wells.flatMap(({ kind, cq, leftOut }) =>
    kind === 'sample' && leftOut === null ? (cq ?? []) : [],
  );
  const ends = [curve.least, curve.most];
  const powers = ticksAround([...ends, ...points.map(({ quantity }) => quantity)].map(Math.log10));
  const cycles = ticksAround([
    ...ends.map((quantity) => cqAt(curve, quantity)),
    ...points.map(({ cq }) => cq),
    ...unknowns,
  ]);
  const [x, y] = [scale(powers, BOX.left, BOX.right), scale(cycles, BOX.bottom, BOX.top)];

  return (
    <svg
      className="curve-plot"
      viewBox={`0 0 ${BOX.width} ${BOX.height}`}
      role="img"
      aria-label={t('plot')}
    >
      {cycles.map((cq) => (
        <g key={cq}>
          <line x1={BOX.left} x2={BOX.right} y1={y(cq)} y2={y(cq)} />
          <text x={BOX.left - 6} y={y(cq) + 4} textAnchor="end">
            {cq}
          </text>
        </g>
      ))}
      {powers.map((power) => (
        <g key={power}>
          <line x1={x(power)} x2={x(power)} y1={BOX.top} y2={BOX.bottom} />
          <text x={x(power)} y={BOX.bottom + 18} textAnchor="middle">
            10{superscript(power)}
          </text>
        </g>
      ))}
      <text x={(BOX.left + BOX.right) / 2} y={BOX.height - 4} textAnchor="middle">
        {t('perReaction')}
      </text>
      <text transform={`translate(12 ${BOX.bottom / 2}) rotate(-90)`} textAnchor="middle">
        Cq
      </text>
      {unknowns.map((cq, index) => (
        <line
          key={index}
          className="unknown"
          x1={BOX.left}
          x2={BOX.left + 10}
          y1={y(cq)}
          y2={y(cq)}
        />
      ))}
      <line
        className="fit"
        x1={x(Math.log10(curve.least))}
        y1={y(cqAt(curve, curve.least))}
        x2={x(Math.log10(curve.most))}
        y2={y(cqAt(curve, curve.most))}
      />
      {points.map(({ position, quantity, cq, leftOut }) => (
        <circle
          key={position}
          className="standard"
          data-left-out={leftOut !== null}
          cx={x(Math.log10(quantity))}
          cy={y(cq)}
          r={4}
        >
          <title>{position}</title>
        </circle>
      ))}
    </svg>
  );
}

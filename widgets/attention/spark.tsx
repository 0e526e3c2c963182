import type { ReactElement } from 'react';
import { isOrganism, type Reading } from '../../src/domain/readings/reading';
import { useFormat, useMessages } from '../../src/ui/language';
import { resultWords } from '../../src/i18n/results';
import { messages } from './messages';

const BOX = { width: 72, top: 4, bottom: 22, absent: 28, height: 32, margin: 4 };
/** The least that the height stands for, in powers of ten, so that noise does not look like a trend. */
const LEAST_DECADES = 2;

interface SparkProps {
  /** Oldest first. Null stands for not detected, which is a ring under the line and never 0. */
  amounts: readonly (number | null)[];
  reading: Reading;
}

export function Spark({ amounts, reading }: SparkProps): ReactElement | null {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  if (amounts.length < 2) return null;
  const isLog = isOrganism(reading);
  const scaled = amounts.map((amount) => (amount !== null && isLog ? Math.log10(amount) : amount));
  const known = scaled.filter((value) => value !== null);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const span = Math.max(most - least, isLog ? LEAST_DECADES : Math.abs(most) / 4) || 1;
  const points = scaled.map((value, index) => ({
    isAbsent: value === null,
    x: BOX.margin + (index * (BOX.width - 2 * BOX.margin)) / (scaled.length - 1),
    y:
      value === null
        ? BOX.absent
        : BOX.bottom - (0.5 + (value - (least + most) / 2) / span) * (BOX.bottom - BOX.top),
  }));
  const path = points.map(({ x, y, isAbsent }, index) => {
    const isJoined = !isAbsent && points[index - 1]?.isAbsent === false;
    return `${isJoined ? 'L' : 'M'}${x} ${y}`;
  });
  const told = amounts.map((amount) =>
    amount === null ? r('notDetected') : format.number(amount),
  );

  return (
    <svg className="spark" viewBox={`0 0 ${BOX.width} ${BOX.height}`} role="img">
      <title>{`${t('head.trend')}: ${told.join(' → ')}`}</title>
      <path d={path.join('')} />
      {points.map(({ x, y, isAbsent }, index) => (
        <circle
          key={index}
          cx={x}
          cy={y}
          r={index === points.length - 1 ? 3 : 2}
          data-absent={isAbsent}
        />
      ))}
    </svg>
  );
}

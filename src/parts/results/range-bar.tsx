import type { ReactElement } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { levelTone } from '../../domain/readings/findings';
import { positionIn, zonesOf } from '../../domain/readings/range-position';
import { convert } from '../../domain/readings/units';
import { resultWords } from '../../i18n/results';
import { useFormat, useMessages } from '../../ui/language';
import { usePhrases } from './use-phrases';

/** Where an amount lies between the laboratory's thresholds, and where the last one lay. */
export function RangeBar({ reading }: { reading: ViewedReading }): ReactElement | null {
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const { kind, low, high, value, qualifier, unit, previous } = reading;
  // A limit such as `<100` has no place of its own.
  const now = value === null || qualifier ? null : positionIn(reading, value);
  if (now === null) return null;
  const was =
    previous?.value && !previous.qualifier && convert(previous.value, previous.unit, unit);
  const before = was ? positionIn(reading, was) : null;
  const zones = zonesOf(reading);
  const ends = [low, high].filter((end) => end !== null);
  const at = (share: number): { left: string } => ({ left: `${100 * share}%` });

  return (
    <div className="range-bar" role="img" aria-label={`${r('range')}: ${phrases.range(reading)}`}>
      {zones.map((level) => (
        <span key={level} className="range-zone" data-tone={levelTone({ kind, level })} />
      ))}
      {ends.map((end, index) => (
        <span key={index} className="range-end" style={at((index + 1) / zones.length)}>
          {format.reported(String(end))}
        </span>
      ))}
      {before !== null && <span className="range-mark range-before" style={at(before)} />}
      <span className="range-mark" style={at(now)} />
    </div>
  );
}

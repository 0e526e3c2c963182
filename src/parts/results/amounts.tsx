import type { ReactElement } from 'react';
import type { Measurement } from '../../contract/results/measurement';
import { seriesColour } from '../../domain/scales';
import { resultWords } from '../../i18n/results';
import { LogBars, type Bar } from '../../ui/chart/log-bars';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';

type Props = Pick<Measurement, 'microbiological'>;

interface Series {
  group: 'threats' | 'beneficials';
  unit: string;
  bars: Bar[];
}

const COLOURS = { threats: seriesColour(1), beneficials: seriesColour(2) };

/** One series for each group and unit. A limit such as `<100` is no amount, and is not drawn. */
function seriesOf({ microbiological }: Props): Series[] {
  const series = new Map<string, Series>();
  for (const group of ['threats', 'beneficials'] as const) {
    for (const { name, concentration, qualifier, umc: unit } of microbiological[group]) {
      if (!concentration || qualifier) continue;
      const own = series.get(group + unit) ?? { group, unit, bars: [] };
      own.bars.push({ label: name, value: concentration });
      series.set(group + unit, own);
    }
  }
  for (const { bars } of series.values()) bars.sort((a, b) => b.value - a.value);
  return [...series.values()];
}

export function Amounts(props: Props): ReactElement | null {
  const r = useMessages(resultWords);
  const series = seriesOf(props);
  if (series.length === 0) return null;
  /** Series in one unit share an axis, so that their bars can be compared. */
  const valuesIn = (unit: string): number[] =>
    series.flatMap((one) => (one.unit === unit ? one.bars.map(({ value }) => value) : []));
  return (
    <Section title={r('amounts')}>
      <div className="columns result-columns">
        {series.map(({ group, unit, bars }) => (
          <LogBars
            key={group + unit}
            caption={[r(`group.${group}`), unit].filter(Boolean).join(', ')}
            colour={COLOURS[group]}
            bars={bars}
            span={valuesIn(unit)}
          />
        ))}
      </div>
      <p className="muted small">{r('logScale')}</p>
    </Section>
  );
}

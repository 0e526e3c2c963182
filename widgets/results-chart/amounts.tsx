import { useMemo, type ReactElement } from 'react';
import type { Measurement } from '../../src/contract/measurement';
import { resultWords } from '../../src/i18n/results';
import { PALETTE } from '../../src/ui/chart/chart';
import { LogBars } from '../../src/ui/chart/log-bars';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

interface Series {
  group: 'threats' | 'beneficials';
  unit: string;
  bars: { label: string; value: number }[];
}

const COLOURS = { threats: PALETTE[1], beneficials: PALETTE[2] };

/** One series for each group and unit. A limit such as `<100` is no amount, and is not drawn. */
function seriesOf(microbiological: Measurement['microbiological']): Series[] {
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

export function Amounts({
  microbiological,
}: Pick<Measurement, 'microbiological'>): ReactElement | null {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const series = useMemo(() => seriesOf(microbiological), [microbiological]);
  if (series.length === 0) return null;
  return (
    <Section title={t('amounts')}>
      <div className="columns result-columns">
        {series.map(({ group, unit, bars }) => {
          const label = [r(`group.${group}`), unit].filter(Boolean).join(', ');
          return (
            <figure key={label} className="stack tight">
              <figcaption className="field-label">{label}</figcaption>
              <LogBars label={label} colour={COLOURS[group]} bars={bars} />
            </figure>
          );
        })}
      </div>
      <p className="muted small">{r('logScale')}</p>
    </Section>
  );
}

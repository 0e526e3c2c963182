import type { ReactElement } from 'react';
import { isOrganism, type Reading } from '../../domain/readings/reading';
import { seriesColour } from '../../domain/scales';
import { resultWords } from '../../i18n/results';
import { LogBars } from '../../ui/chart/log-bars';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';

const COLOURS = { threat: seriesColour(1), beneficial: seriesColour(2) };

/** A chart for each kind of organism and unit. A limit such as `<100` is no amount, and is not drawn. */
export function Amounts({ readings }: { readings: readonly Reading[] }): ReactElement | null {
  const r = useMessages(resultWords);
  const format = useFormat();
  const bars = readings
    .filter(isOrganism)
    .flatMap(({ test, kind, value, digits, qualifier, unit }) =>
      value && !qualifier ? { label: test, text: format.reported(digits), value, kind, unit } : [],
    )
    .sort((a, b) => b.value - a.value);
  if (bars.length === 0) return null;
  const units = [...new Set(bars.map(({ unit }) => unit))];
  return (
    <Section title={r('amounts')}>
      <div className="columns result-columns">
        {(['threat', 'beneficial'] as const).flatMap((kind) =>
          units.map((unit) => {
            // Charts in one unit share an axis, so that their bars can be compared.
            const inUnit = bars.filter((bar) => bar.unit === unit);
            const own = inUnit.filter((bar) => bar.kind === kind);
            return (
              own.length > 0 && (
                <LogBars
                  key={kind + unit}
                  caption={[r(`group.${kind}`), format.unit(unit)].filter(Boolean).join(', ')}
                  colour={COLOURS[kind]}
                  bars={own}
                  span={inUnit.map(({ value }) => value)}
                />
              )
            );
          }),
        )}
      </div>
      <p className="muted small">{r('logScale')}</p>
    </Section>
  );
}

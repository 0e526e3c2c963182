import type { ReactElement } from 'react';
import type { Trend } from '../../src/domain/readings/trends';
import { resultWords } from '../../src/i18n/results';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { useFormat, useMessages } from '../../src/ui/language';
import { Table } from '../../src/ui/table';
import { messages } from './messages';
import { visitsOn, type Period } from './period';
import type { AreaReading } from './readings';
import { useReadout } from './use-readout';

interface TrendTableProps {
  period: Period;
  trends: readonly Trend<AreaReading>[];
}

export function TrendTable({ period, trends }: TrendTableProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const readout = useReadout();
  // A series in two units has two charts, but needs only one row.
  const series = new Map(trends.map((trend) => [trend.subject.series, trend]));
  const rows = [...series.values()].map((trend) => [
    [phrases.name(trend.subject), readout.detail(trend.subject)].filter(Boolean).join(' · '),
    ...visitsOn(period, trend).map((index) => readout.value(trend.visits[index])),
  ]);
  const days = period.occasions.map(({ day, sources }) =>
    sources.length > 0 ? t('importedDay', { date: format.day(day) }) : format.day(day),
  );
  return (
    <details>
      <summary className="profile-link">{t('asTable')}</summary>
      <Table
        label={r('values')}
        rows={rows}
        columns={[r('column.name'), ...days].map((title, column) => ({
          title,
          align: column > 0 ? 'end' : undefined,
          cell: (row: string[]) => row[column],
        }))}
      />
    </details>
  );
}

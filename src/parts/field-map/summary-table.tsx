import type { ReactElement } from 'react';
import type { FieldSeries } from '../../contract/results/field-maps';
import { summaryOf } from '../../domain/surface/summary';
import { fieldMapWords } from '../../i18n/field-maps';
import { useMessages } from '../../ui/language';
import { Table } from '../../ui/table';
import { useMapPhrases } from './use-map-phrases';

interface SummaryTableProps {
  all: readonly FieldSeries[];
  chosen: string;
  onChoose: (key: string) => void;
}

export function SummaryTable({ all, chosen, onChoose }: SummaryTableProps): ReactElement {
  const w = useMessages(fieldMapWords);
  const phrases = useMapPhrases();
  const rows = all.map((series) => ({ series, ...summaryOf(series) }));
  type Row = (typeof rows)[number];

  const nameOf = (row: Row): ReactElement => (
    <>
      <button
        type="button"
        className="field-map-test"
        aria-pressed={row.series.series === chosen}
        onClick={({ currentTarget }) => {
          onChoose(row.series.series);
          currentTarget.closest('section')?.scrollIntoView({ block: 'start' });
        }}
      >
        {phrases.series(row.series)}
      </button>
      <p className="muted small">{phrases.extent(row.series, row)}</p>
    </>
  );
  const figures = (['least', 'middle', 'most'] as const).map((key) => ({
    title: w(key),
    align: 'end' as const,
    cell: (row: Row) => phrases.figure(row.series, row[key]),
  }));
  return (
    <div className="field-map-summary">
      <Table
        label={w('summary')}
        rows={rows}
        columns={[{ title: w('test'), cell: nameOf }, ...figures]}
      />
    </div>
  );
}

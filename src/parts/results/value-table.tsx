import type { ReactElement } from 'react';
import type { Measurement } from '../../contract/results/measurement';
import { ORGANISM_GROUPS } from '../../domain/results';
import { resultWords } from '../../i18n/results';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { Table } from '../../ui/table';
import { usePhrases } from './use-phrases';

export function ValueTable({
  microbiological,
}: Pick<Measurement, 'microbiological'>): ReactElement | null {
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const rows = ORGANISM_GROUPS.flatMap((group) =>
    microbiological[group].map((reading) => ({ ...reading, group })),
  );
  if (rows.length === 0) return null;
  return (
    <Section title={r('values')}>
      <Table
        label={r('values')}
        rows={rows}
        columns={[
          { title: r('organism'), cell: ({ name }) => <em>{name}</em> },
          { title: r('cq'), align: 'end', cell: ({ cq }) => cq !== null && format.number(cq) },
          {
            title: r('concentration'),
            align: 'end',
            cell: (row) =>
              row.group === 'notDetecteds' ? (
                <span className="muted">{r('notDetected')}</span>
              ) : (
                phrases.amount(row)
              ),
          },
        ]}
      />
      <p className="muted small">{r('cqNote')}</p>
    </Section>
  );
}

import type { ReactElement } from 'react';
import { isFound, isOrganism, type Reading } from '../../domain/readings/reading';
import { resultWords } from '../../i18n/results';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { Table } from '../../ui/table';
import { usePhrases } from './use-phrases';

export function ValueTable({ readings }: { readings: readonly Reading[] }): ReactElement | null {
  const r = useMessages(resultWords);
  const format = useFormat();
  const phrases = usePhrases();
  const rows = readings.filter(isOrganism).sort((a, b) => Number(isFound(b)) - Number(isFound(a)));
  if (rows.length === 0) return null;
  return (
    <Section title={r('values')}>
      <Table
        label={r('values')}
        rows={rows}
        columns={[
          { title: r('organism'), cell: ({ test }) => <em>{test}</em> },
          { title: r('cq'), align: 'end', cell: ({ cq }) => cq !== null && format.number(cq) },
          {
            title: r('concentration'),
            align: 'end',
            cell: (row) => (
              <span className={isFound(row) ? undefined : 'muted'}>{phrases.amount(row)}</span>
            ),
          },
        ]}
      />
      <p className="muted small">{r('cqNote')}</p>
    </Section>
  );
}

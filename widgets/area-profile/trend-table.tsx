import type { ReactElement } from 'react';
import type { OrganismReading } from '../../src/contract/results/measurement';
import type { SoilTest } from '../../src/domain/results';
import type { Trend } from '../../src/domain/trends';
import { resultWords } from '../../src/i18n/results';
import { useFormat, useMessages } from '../../src/ui/language';
import { Table } from '../../src/ui/table';
import { messages } from './messages';
import type { Measured } from './period';
import { useReadout } from './use-readout';

interface TrendTableProps {
  measurements: readonly Measured[];
  trends: readonly Trend<OrganismReading>[];
  tests: readonly SoilTest[];
}

export function TrendTable({ measurements, trends, tests }: TrendTableProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const readout = useReadout();
  const rows = [
    ...trends.map(({ name, observations }) => [name, ...observations.map(readout.organism)]),
    ...tests.map((test) => [
      r(`test.${test}`),
      ...measurements.map((one) => readout.soil(one, test)),
    ]),
  ];
  const titles = [r('column.name'), ...measurements.map(({ day }) => format.day(day))];
  return (
    <details>
      <summary className="profile-link">{t('asTable')}</summary>
      <Table
        label={r('values')}
        rows={rows}
        columns={titles.map((title, column) => ({
          title,
          align: column > 0 ? 'end' : undefined,
          cell: (row: string[]) => row[column],
        }))}
      />
    </details>
  );
}

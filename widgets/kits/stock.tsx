import type { ReactElement } from 'react';
import type { ReplyOf } from '../../src/contract/toolkit';
import type { countKits } from '../../src/contract/sampling/kit-stock';
import { KIT_STATUSES } from '../../src/domain/kits';
import { useFormat, useMessages } from '../../src/ui/language';
import { Table } from '../../src/ui/table';
import { messages } from './messages';

export type Holding = ReplyOf<typeof countKits>['stock'][number];

/** How many kits each holder has. */
export function Stock({ stock }: { stock: Holding[] }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  if (stock.length === 0) return <p className="muted">{t('noStock')}</p>;
  const counts = KIT_STATUSES.map((status) => ({
    title: t(`status.${status}`),
    align: 'end' as const,
    cell: (row: Holding) => format.number(row[status]),
  }));
  const holder = { title: t('holder'), cell: (row: Holding) => row.holder?.name ?? t('noHolder') };
  return <Table label={t('byHolder')} columns={[holder, ...counts]} rows={stock} />;
}

import type { ReactElement } from 'react';
import { addDays } from '../../src/domain/dates';
import { isToDo, kitsAvailable, sumOf, type KitStock } from '../../src/domain/planner';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Facts } from '../../src/ui/layout';
import { messages } from './messages';
import type { Week } from './week-grid';

/** The kits that a week takes. Earlier work that is still to be done draws on the same stock. */
export function KitBalance({ week, stock }: { week: Week; stock: KitStock }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { rows, monday } = week;
  const before = (day: string): Week['rows'] =>
    rows.filter(({ progress, plannedFor }) => isToDo(progress) && (plannedFor ?? day) < day);
  const toDo = before(addDays(monday, 7));
  const [needed, earlier] = [sumOf(toDo, 'kits'), sumOf(before(monday), 'kits')];
  const available = kitsAvailable(toDo, stock);
  return (
    <>
      <Facts
        facts={[
          [t('kitsNeeded'), format.number(needed - earlier)],
          [t('kitsEarlier'), earlier > 0 && format.number(earlier)],
          [t('kitsAvailable'), format.number(stock.shared)],
          [t('kitsHeld'), available > stock.shared && format.number(available - stock.shared)],
        ]}
      />
      {needed > available && (
        <Notice tone="warning">{t('kitsShort', { count: needed - available })}</Notice>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { Notice } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { messages } from './messages';
import type { Tally } from './use-tally';

/** What an import would add, or has added. */
export function TallyNotice({ tally, isDone }: { tally: Tally; isDone?: boolean }): ReactElement {
  const t = useMessages(messages);
  const { count, repeated, differing } = tally;
  const tone = isDone && count > 0 ? 'good' : 'info';
  return (
    <Notice tone={differing > 0 ? 'warning' : tone}>
      <strong>{t(isDone ? 'imported' : 'new', { count })}</strong>
      {repeated > 0 && <p>{t('repeated', { count: repeated })}</p>}
      {differing > 0 && <p>{t('differing', { count: differing })}</p>}
    </Notice>
  );
}

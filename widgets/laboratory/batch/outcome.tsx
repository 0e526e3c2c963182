import type { ReactElement } from 'react';
import type { HeldReason } from '../../../src/contract/laboratory/batches';
import { groupBy } from '../../../src/domain/group';
import { failures } from '../../../src/i18n/failures';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

export interface Outcome {
  published: number;
  held: { name: string; reason: HeldReason }[];
  isCutShort: boolean;
  /** The last part that was sent got no answer, so it may have been published too. */
  isInDoubt: boolean;
}

/** What a batch published, and why each of the rest was not. */
export function OutcomeNotice({
  outcome: { published, held, isCutShort, isInDoubt },
}: {
  outcome: Outcome;
}): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  return (
    <Notice tone={held.length > 0 || isCutShort ? 'warning' : 'good'}>
      <strong>{t('published', { count: published })}</strong>
      {isCutShort && <p className="small">{t(isInDoubt ? 'inDoubt' : 'cutShort')}</p>}
      <ul className="small">
        {Array.from(
          groupBy(held, ({ reason }) => reason),
          ([reason, own]) => (
            <li key={reason}>
              {own.map(({ name }) => name).join(', ')}:{' '}
              {reason === 'wrong_status' ? t('notOpen') : failure(reason)}
            </li>
          ),
        )}
      </ul>
    </Notice>
  );
}

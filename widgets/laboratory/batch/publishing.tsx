import { useState, type ReactElement } from 'react';
import {
  publishBatch,
  type BatchRow,
  type HeldReason,
} from '../../../src/contract/laboratory/batches';
import { groupBy } from '../../../src/domain/group';
import { failures } from '../../../src/i18n/failures';
import { ConfirmAction, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { messages as labWords } from '../messages';
import { isClean } from './edits';
import { messages } from './messages';

export interface Outcome {
  published: number;
  held: { name: string; reason: HeldReason }[];
}

/** What a batch published, and why each of the rest was not. */
export function OutcomeNotice({
  outcome: { published, held },
}: {
  outcome: Outcome;
}): ReactElement {
  const t = useMessages(messages);
  const failure = useMessages(failures);
  return (
    <Notice tone={held.length > 0 ? 'warning' : 'good'}>
      <strong>{t('published', { count: published })}</strong>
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

interface PublishButtonProps {
  rows: BatchRow[];
  onDone: (outcome: Outcome) => void;
}

export function PublishButton({ rows, onDone }: PublishButtonProps): ReactElement {
  const t = useMessages(messages);
  const l = useMessages(labWords);
  const send = useSend();
  // As they were when the button was pressed, so that nobody publishes what they have not seen.
  const [asked, setAsked] = useState<BatchRow[] | null>(null);
  const doubtful = asked?.filter((row) => !isClean(row)).length ?? 0;

  async function publish(chosen: BatchRow[]): Promise<void> {
    const samples = chosen.map(({ sampleId, saves }) => ({ sampleId, saves }));
    const { published, held } = await send(publishBatch, { samples });
    const nameOf = (id: string): string =>
      chosen.find(({ sampleId }) => sampleId === id)?.name ?? '';
    onDone({
      published: published.length,
      held: held.map(({ sampleId, reason }) => ({ name: nameOf(sampleId), reason })),
    });
  }

  return (
    <>
      <Button variant="primary" disabled={rows.length === 0} onClick={() => setAsked(rows)}>
        {t('publish', { count: rows.length })}
      </Button>
      {asked && (
        <ConfirmAction
          title={t('publish', { count: asked.length })}
          confirmLabel={l('publish')}
          action={() => publish(asked)}
          onClose={() => setAsked(null)}
        >
          {t('publishText')} {doubtful > 0 && t('doubtful', { count: doubtful })}
        </ConfirmAction>
      )}
    </>
  );
}

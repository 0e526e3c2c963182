import type { ReactElement } from 'react';
import { Unanswered } from '../../../src/client/sender';
import { publishBatch, type BatchRow } from '../../../src/contract/laboratory/batches';
import { samplesAtOnce } from '../../../src/domain/batches';
import { BatchProgress } from '../../../src/parts/files/batch-progress';
import { messages as fileWords } from '../../../src/parts/files/messages';
import { useBatches } from '../../../src/parts/files/use-batches';
import { ConfirmAction } from '../../../src/runtime';
import { useMessages } from '../../../src/ui/language';
import { messages as labWords } from '../messages';
import { isClean } from './edits';
import { messages } from './messages';
import type { Outcome } from './outcome';

interface PublishDialogProps {
  rows: BatchRow[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

const inSendingOrder = (one: BatchRow, other: BatchRow): number =>
  one.folio.localeCompare(other.folio) || one.revision - other.revision;

/** A report's revision goes up with each call that corrects it, so these go in one. */
const correctOneReport = (one: BatchRow, next: BatchRow): boolean =>
  one.folio === next.folio && one.revision > 1 && next.revision > 1;

/** Asks, then publishes some samples at a time. Closing it stops that. */
export function PublishDialog({ rows, onDone, onClose }: PublishDialogProps): ReactElement {
  const [t, l, f] = [useMessages(messages), useMessages(labWords), useMessages(fileWords)];
  const { send, progress } = useBatches();
  const doubtful = rows.filter((row) => !isClean(row)).length;

  async function publish(): Promise<void> {
    const names = new Map(rows.map(({ sampleId, name }) => [sampleId, name]));
    const held: Outcome['held'] = [];
    let published = 0;
    let isInDoubt = false;
    try {
      await send(publishBatch, {
        items: [...rows].sort(inSendingOrder),
        size: samplesAtOnce(rows.map(({ cells }) => cells.filter(Boolean).length)),
        belongTogether: correctOneReport,
        inputOf: (batch) => ({
          samples: batch.map(({ sampleId, saves }) => ({ sampleId, saves })),
          hasMore: batch.length > 0,
        }),
        onReply(reply) {
          published += reply.published.length;
          for (const { sampleId, reason } of reply.held)
            held.push({ name: names.get(sampleId) ?? '', reason });
        },
      });
    } catch (error) {
      isInDoubt = error instanceof Unanswered;
      throw error;
    } finally {
      const answered = published + held.length;
      if (answered > 0) onDone({ published, held, isCutShort: answered < rows.length, isInDoubt });
    }
  }

  return (
    <ConfirmAction
      title={t('publish', { count: rows.length })}
      confirmLabel={l('publish')}
      cancelLabel={progress ? f('stop') : undefined}
      action={publish}
      onClose={onClose}
    >
      <p>
        {t('publishText')} {doubtful > 0 && t('doubtful', { count: doubtful })}
      </p>
      {progress && <BatchProgress {...progress} />}
    </ConfirmAction>
  );
}

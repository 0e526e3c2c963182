import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { savingWords } from '../i18n/saving';
import type { Draft } from '../runtime';
import { Notice } from '../ui/feedback';
import { useMessages } from '../ui/language';

interface DraftProps {
  draft: Pick<Draft<object>, 'saving'>;
}

/** Shows only while the draft cannot be stored, for a screen with no room to say that it is. */
export function DraftWarning({ draft }: DraftProps): ReactElement | null {
  const t = useMessages(savingWords);
  const { status } = useSnapshot(draft.saving);
  return status === 'failed' ? <Notice tone="danger">{t('draftNotKept')}</Notice> : null;
}

/** Says whether what has been entered is safe on the device. It belongs in a form's action bar. */
export function DraftStatus({ draft }: DraftProps): ReactElement | null {
  const t = useMessages(savingWords);
  const { status } = useSnapshot(draft.saving);
  if (!status) return null;
  // Not a live region, which would speak at every keystroke.
  return (
    <div className="draft-status muted small" data-status={status}>
      {status === 'failed' ? <DraftWarning draft={draft} /> : t(`draft.${status}`)}
    </div>
  );
}

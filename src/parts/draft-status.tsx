import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { savingWords } from '../i18n/saving';
import type { Draft } from '../runtime';
import { Notice } from '../ui/feedback';
import { useMessages } from '../ui/language';

/** Says whether what has been entered is safe on the device. It belongs in a form's action bar. */
export function DraftStatus({
  draft,
}: {
  draft: Pick<Draft<object>, 'saving'>;
}): ReactElement | null {
  const t = useMessages(savingWords);
  const { status } = useSnapshot(draft.saving);
  if (!status) return null;
  // Not a live region, which would speak at every keystroke.
  return (
    <div className="draft-status muted small" data-status={status}>
      {status === 'failed' ? (
        <Notice tone="danger">{t('draftNotKept')}</Notice>
      ) : (
        t(`draft.${status}`)
      )}
    </div>
  );
}

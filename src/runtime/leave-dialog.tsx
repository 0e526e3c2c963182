import type { ReactElement } from 'react';
import { common } from '../i18n/common';
import { ConfirmDialog } from '../ui/dialog';
import { useMessages } from '../ui/language';

/** Asks before unsaved changes are given up. */
export function LeaveDialog({ onAnswer }: { onAnswer: (leave: boolean) => void }): ReactElement {
  const c = useMessages(common);
  return (
    <ConfirmDialog
      danger
      title={c('leaveTitle')}
      confirmLabel={c('leave')}
      cancelLabel={c('stay')}
      onConfirm={() => onAnswer(true)}
      onClose={() => onAnswer(false)}
    >
      {c('leaveText')}
    </ConfirmDialog>
  );
}

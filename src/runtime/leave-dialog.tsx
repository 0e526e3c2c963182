import type { ReactElement } from 'react';
import { common } from '../i18n/common';
import { ConfirmDialog } from '../ui/dialog';
import { useMessages } from '../ui/language';

interface LeaveDialogProps {
  /** In place of the general question. */
  title?: string;
  onAnswer: (leave: boolean) => void;
}

/** Asks before unsaved changes are given up. */
export function LeaveDialog({ title, onAnswer }: LeaveDialogProps): ReactElement {
  const c = useMessages(common);
  return (
    <ConfirmDialog
      danger
      title={title ?? c('leaveTitle')}
      confirmLabel={c('leave')}
      cancelLabel={c('stay')}
      onConfirm={() => onAnswer(true)}
      onClose={() => onAnswer(false)}
    >
      {c('leaveText')}
    </ConfirmDialog>
  );
}

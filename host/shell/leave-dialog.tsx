import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { ConfirmDialog } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import { useHost } from '../context';
import { messages } from '../messages';

export function LeaveDialog(): ReactElement | null {
  const t = useMessages(messages);
  const { router } = useHost();
  if (!useSnapshot(router.state).leave) return null;
  return (
    <ConfirmDialog
      danger
      title={t('leaveTitle')}
      confirmLabel={t('leave')}
      cancelLabel={t('stay')}
      onConfirm={() => router.answer(true)}
      onClose={() => router.answer(false)}
    >
      {t('leaveText')}
    </ConfirmDialog>
  );
}

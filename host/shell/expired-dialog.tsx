import type { ReactElement } from 'react';
import { common } from '../../src/i18n/common';
import { useOutbox } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import { useHost, useSessionState } from '../context';
import { messages } from './messages';

export function ExpiredDialog(): ReactElement | null {
  const t = useMessages(messages);
  const c = useMessages(common);
  const { session } = useHost();
  const unsent = useOutbox(({ items }) => items?.length) ?? 0;
  if (!useSessionState().expired) return null;
  return (
    <Dialog title={t('expiredTitle')}>
      <p>{t('expiredText')}</p>
      {unsent > 0 && <p>{t('unsentStays', { count: unsent })}</p>}
      <DialogActions>
        <Button variant="primary" onClick={session.end}>
          {c('accept')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import type { ReactElement } from 'react';
import { CopyBlock } from '../../src/parts/copy-block';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** A stray tap does not close it, because the key cannot be shown again. */
export function SecretDialog({
  secret,
  onClose,
}: {
  secret: string;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  return (
    <Dialog title={t('keyMade')}>
      <Notice tone="warning">{t('shownOnce')}</Notice>
      <CopyBlock label={t('apiKey')} text={secret} />
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          {t('stored')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

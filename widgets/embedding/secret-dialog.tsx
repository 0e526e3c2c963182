import type { ReactElement } from 'react';
import { CopyBlock } from '../../src/parts/copy-block';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';

interface SecretDialogProps {
  /** Its holder gives them all, since they agree in gender with what the secret is called. */
  words: Record<'title' | 'label' | 'warning' | 'done', string>;
  secret: string;
  onClose: () => void;
}

/** A stray tap does not close it, because the secret cannot be shown again. */
export function SecretDialog({ words, secret, onClose }: SecretDialogProps): ReactElement {
  return (
    <Dialog title={words.title}>
      <Notice tone="warning">{words.warning}</Notice>
      <CopyBlock label={words.label} text={secret} />
      <DialogActions>
        <Button variant="primary" onClick={onClose}>
          {words.done}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

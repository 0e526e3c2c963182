import type { ReactElement } from 'react';
import { common } from '../../i18n/common';
import type { Action } from '../../runtime/use-action';
import { Button } from '../../ui/button';
import { DialogActions } from '../../ui/dialog';
import { useMessages } from '../../ui/language';
import { BatchProgress } from './batch-progress';
import { messages } from './messages';
import type { Batches } from './use-batches';

interface ImportActionsProps {
  label: string;
  /** What is still needed before it can start. */
  note?: string;
  action: Action<[]>;
  disabled: boolean;
  progress?: Batches['progress'];
  onClose: () => void;
}

/** Ends an import's dialog, and stays in view: how far it has come, and its two buttons. */
export function ImportActions({
  label,
  note,
  action,
  disabled,
  progress,
  onClose,
}: ImportActionsProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  return (
    <div className="file-actions stack tight">
      {note && (
        <p className="muted small" role="status">
          {note}
        </p>
      )}
      {progress && <BatchProgress {...progress} />}
      <DialogActions>
        <Button onClick={onClose}>{progress ? t('stop') : c('cancel')}</Button>
        <Button
          variant="primary"
          busy={action.busy}
          disabled={disabled}
          onClick={() => action.run()}
        >
          {label}
        </Button>
      </DialogActions>
    </div>
  );
}

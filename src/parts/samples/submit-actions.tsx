import type { ReactElement } from 'react';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { DialogActions } from '../../ui/dialog';
import { useMessages } from '../../ui/language';

interface SubmitActionsProps {
  label: string;
  busy: boolean;
  danger?: boolean;
  disabled?: boolean;
  onClose: () => void;
}

/** Ends a form in a dialog, where the button may warn or be held back. */
export function SubmitActions(props: SubmitActionsProps): ReactElement {
  const { label, danger, onClose, ...state } = props;
  const c = useMessages(common);
  return (
    <DialogActions>
      <Button onClick={onClose}>{c(danger ? 'back' : 'cancel')}</Button>
      <Button {...state} type="submit" variant={danger ? 'danger' : 'primary'}>
        {label}
      </Button>
    </DialogActions>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { common } from '../i18n/common';
import { Button } from '../ui/button';
import { Dialog, DialogActions } from '../ui/dialog';
import { useMessages } from '../ui/language';
import { Form } from './form';
import { useCancel } from './use-cancel';
import type { FormState } from './use-form';

interface FormDialogProps {
  title: string;
  form: Pick<FormState<unknown>, 'submit' | 'refusals' | 'busy' | 'hasUnsaved' | 'notice'>;
  /** In place of "Save". */
  submitLabel?: string;
  /** What it submits cannot be undone. */
  danger?: boolean;
  /** Holds the submit button back. */
  disabled?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A short form in a dialog, with its two buttons. */
export function FormDialog({
  title,
  form,
  submitLabel,
  danger,
  disabled,
  onClose,
  children,
}: FormDialogProps): ReactElement {
  const c = useMessages(common);
  const { cancel, question } = useCancel(form, onClose);
  return (
    <Dialog title={title} onClose={cancel}>
      <Form form={form}>
        {children}
        {form.notice}
        <DialogActions>
          <Button onClick={cancel}>{c(danger ? 'back' : 'cancel')}</Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            disabled={disabled}
            busy={form.busy}
          >
            {submitLabel ?? c('save')}
          </Button>
        </DialogActions>
      </Form>
      {question}
    </Dialog>
  );
}

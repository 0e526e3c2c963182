import type { ReactElement } from 'react';
import { name as areaName, shape } from '../../src/contract/kit';
import { common } from '../../src/i18n/common';
import { Form, useForm } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface NameDialogProps {
  title: string;
  name?: string;
  hint?: string;
  /** When it fails, the dialog stays open with what was typed. */
  onSave: (name: string) => Promise<void>;
  onClose: () => void;
}

const NAMING = shape({ name: areaName });

export function NameDialog({
  title,
  name = '',
  hint,
  onSave,
  onClose,
}: NameDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const form = useForm({
    initial: { name },
    struct: NAMING,
    onSubmit: (input) => onSave(input.name),
  });

  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form}>
        <TextField {...form.field('name')} label={t('areaName')} hint={hint} />
        <DialogActions>
          <Button onClick={onClose}>{c('cancel')}</Button>
          <Button type="submit" variant="primary" busy={form.busy}>
            {c('save')}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

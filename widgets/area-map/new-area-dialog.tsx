import { useState, type ReactElement } from 'react';
import { createArea } from '../../src/contract/areas';
import type { Outline } from '../../src/domain/geometry/outline';
import { newId } from '../../src/domain/ids';
import { common } from '../../src/i18n/common';
import { Form, useForm, useRuntime, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { TextField } from '../../src/ui/fields';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

interface NewAreaDialogProps {
  clientId: string;
  outline: Outline;
  onCreated: (areaId: string) => void;
  onClose: () => void;
}

export function NewAreaDialog({
  clientId,
  outline,
  onCreated,
  onClose,
}: NewAreaDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const [id] = useState(newId);
  const form = useForm({
    initial: { name: '' },
    struct: createArea.request,
    toInput: ({ name }) => ({ _id: id, client: clientId, name, polygon: outline.polygon }),
    async onSubmit(input) {
      await send(createArea, input);
      notify('good', t('created'));
      emit({ type: 'saved', kind: 'area', id });
      onCreated(id);
    },
  });

  return (
    <Dialog title={t('newArea')} onClose={onClose}>
      <Form form={form}>
        <TextField
          {...form.field('name')}
          label={t('areaName')}
          hint={format.hectares(outline.areaSize)}
        />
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

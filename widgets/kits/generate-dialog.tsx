import { useState, type ReactElement } from 'react';
import { generateKits } from '../../src/contract/sampling/kit-stock';
import { newId } from '../../src/domain/ids';
import { FormDialog, useKeptForm, useSend } from '../../src/runtime';
import { NumberField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { BATCH, BatchFields, type BatchDialogProps } from './batch-fields';
import { messages } from './messages';

export function GenerateDialog({ onAdded, onClose }: BatchDialogProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const [key, setKey] = useState(newId);
  const form = useKeptForm({
    keptAs: ['new-kits', ''],
    sendsUnder: [key, setKey],
    initial: { ...BATCH, count: '24' },
    struct: generateKits.request,
    guarded: false,
    async onSubmit(input) {
      const { codes } = await send(generateKits, input, key);
      notify('good', t('added', { count: codes.length }));
      onAdded(codes);
    },
  });
  return (
    <FormDialog title={t('generate')} submitLabel={t('generate')} form={form} onClose={onClose}>
      <NumberField
        {...form.field('count')}
        label={t('howMany')}
        hint={t('perSheet')}
        inputMode="numeric"
      />
      <BatchFields field={form.field} />
    </FormDialog>
  );
}

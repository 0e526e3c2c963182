import type { ReactElement } from 'react';
import type { InputOf } from '../../src/contract/toolkit';
import { pickKits } from '../../src/contract/sampling/kit-stock';
import { FormDialog, useForm, useSend } from '../../src/runtime';
import { NumberField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface PickDialogProps {
  filter: Omit<InputOf<typeof pickKits>, 'count'>;
  onPicked: (codes: string[]) => void;
  onClose: () => void;
}

/** Chooses a box of kits without ticking each. */
export function PickDialog({ filter, onPicked, onClose }: PickDialogProps): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const form = useForm({
    initial: { count: '24' },
    struct: pickKits.request,
    toInput: ({ count }) => ({ ...filter, count }),
    guarded: false,
    onSubmit: async (input) => onPicked((await send(pickKits, input)).codes),
  });
  return (
    <FormDialog title={t('chooseMany')} submitLabel={t('choose')} form={form} onClose={onClose}>
      <NumberField
        {...form.field('count')}
        label={t('howMany')}
        hint={t('fromTheTop')}
        inputMode="numeric"
      />
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import { setOldLimit } from '../../src/contract/results/attention';
import { FormDialog, useKeptForm, useSend } from '../../src/runtime';
import { NumberField } from '../../src/ui/fields/number';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export function OldLimitDialog({
  days,
  onClose,
}: {
  days: number;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const form = useKeptForm({
    keptAs: ['old-limit', ''],
    initial: { days: String(days) },
    struct: setOldLimit.request,
    toInput: (values) => ({ ...values, distributorId: undefined }),
    guarded: false,
    onSubmit: (input) => send(setOldLimit, input).then(onClose),
  });
  return (
    <FormDialog title={t('oldLimit')} form={form} onClose={onClose}>
      <NumberField label={t('oldDays')} hint={t('oldHint')} {...form.field('days')} />
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import { reason } from '../../src/contract/laboratory/laboratory';
import { shape } from '../../src/contract/toolkit';
import { FormDialog, useKeptForm, type KeptAs } from '../../src/runtime';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface ReasonDialogProps {
  keptAs: KeptAs;
  /** Also names the button that confirms. */
  title: string;
  text: string;
  danger?: boolean;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

const STRUCT = shape({ reason });

export function ReasonDialog(props: ReasonDialogProps): ReactElement {
  const { keptAs, title, text, danger, onConfirm, onClose } = props;
  const t = useMessages(messages);
  const form = useKeptForm({
    keptAs,
    initial: { reason: '' },
    struct: STRUCT,
    guarded: false,
    onSubmit: (input) => onConfirm(input.reason).then(onClose),
  });
  return (
    <FormDialog title={title} danger={danger} submitLabel={title} form={form} onClose={onClose}>
      <p>{text}</p>
      <TextArea {...form.field('reason')} label={t('reason')} />
    </FormDialog>
  );
}

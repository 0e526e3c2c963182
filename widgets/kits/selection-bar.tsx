import { useState, type ReactElement } from 'react';
import { handOverKits, voidKits } from '../../src/contract/sampling/kit-stock';
import { LabelsButton } from '../../src/parts/samples/labels-button';
import { FormDialog, useKeptForm, useSend } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { TextArea } from '../../src/ui/fields';
import { X } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { HolderField } from './holder-field';
import { messages } from './messages';

interface Selection {
  codes: string[];
  onDone: () => void;
}

type ChangeProps = Selection & { onClose: () => void };

function HandOverDialog({ codes, onDone, onClose }: ChangeProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const form = useKeptForm({
    keptAs: ['kit-holder', codes.join()],
    initial: { codes, holder: '' },
    struct: handOverKits.request,
    guarded: false,
    async onSubmit(input) {
      const { count } = await send(handOverKits, input);
      if (count > 0) notify('good', t('handedOver', { count }));
      else notify('warning', t('noneMoved'));
      onDone();
    },
  });
  const label = t(form.values.holder ? 'handOver' : 'takeBack');
  return (
    <FormDialog
      title={t('handOverTitle', { count: codes.length })}
      submitLabel={label}
      form={form}
      onClose={onClose}
    >
      <HolderField {...form.field('holder')} />
    </FormDialog>
  );
}

function VoidDialog({ codes, onDone, onClose }: ChangeProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const form = useKeptForm({
    keptAs: ['void-kits', codes.join()],
    initial: { codes, reason: '' },
    struct: voidKits.request,
    guarded: false,
    async onSubmit(input) {
      notify('good', t('voided', await send(voidKits, input)));
      onDone();
    },
  });
  return (
    <FormDialog
      title={t('voidTitle', { count: codes.length })}
      danger
      submitLabel={t('void')}
      form={form}
      onClose={onClose}
    >
      <TextArea {...form.field('reason')} label={t('reason')} hint={t('voidHint')} />
    </FormDialog>
  );
}

/** What can be done with the chosen kits. Used ones can only have their labels printed again. */
export function SelectionBar({
  unused,
  ...selection
}: Selection & { unused: boolean }): ReactElement {
  const t = useMessages(messages);
  const [open, setOpen] = useState<'hand-over' | 'void' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      {open === 'hand-over' && <HandOverDialog {...selection} onClose={close} />}
      {open === 'void' && <VoidDialog {...selection} onClose={close} />}
      <ActionBar>
        <div className="kit-selection">
          <p className="row">
            <IconButton icon={X} label={t('chooseNone')} onClick={selection.onDone} />
            <strong role="status">{t('chosen', { count: selection.codes.length })}</strong>
          </p>
          <div className="row wrap">
            <LabelsButton codes={selection.codes} />
            {unused && <Button onClick={() => setOpen('hand-over')}>{t('handOver')}</Button>}
            {unused && <Button onClick={() => setOpen('void')}>{t('void')}</Button>}
          </div>
        </div>
      </ActionBar>
    </>
  );
}

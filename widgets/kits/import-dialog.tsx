import { useMemo, type ReactElement } from 'react';
import { importKits } from '../../src/contract/kit-stock';
import { shorten } from '../../src/domain/text';
import { decodeList, readKitList, type BadLine } from '../../src/formats/kit-codes';
import { SubmitActions } from '../../src/parts/samples/submit-actions';
import { Form, useAction, useForm, useSend } from '../../src/runtime';
import { FileButton } from '../../src/ui/button';
import { Dialog } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { TextArea } from '../../src/ui/fields';
import { FileUp } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { BATCH, BatchFields, type BatchDialogProps } from './batch-fields';
import { messages } from './messages';

const MAX_FILE_BYTES = 1024 * 1024;
const SHOWN_LINES = 5;

function BadLines({ lines }: { lines: BadLine[] }): ReactElement {
  const t = useMessages(messages);
  return (
    <Notice tone="danger">
      <ul className="stack tight small">
        {lines.slice(0, SHOWN_LINES).map(({ line, value, reason }, index) => (
          <li key={index}>{t(`line.${reason}`, { line, value: shorten(value, 40) })}</li>
        ))}
        {lines.length > SHOWN_LINES && (
          <li>{t('moreLines', { count: lines.length - SHOWN_LINES })}</li>
        )}
      </ul>
    </Notice>
  );
}

export function ImportDialog({ onAdded, onClose }: BatchDialogProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const form = useForm({
    initial: { ...BATCH, text: '' },
    struct: importKits.request,
    toInput: (values) => ({ ...values, codes: readKitList(values.text).codes }),
    guarded: false,
    async onSubmit(input) {
      const { codes, existing } = await send(importKits, input);
      const added = t('added', { count: codes.length });
      if (existing.length === 0) notify('good', added);
      else notify('warning', `${added}. ${t('existing', { count: existing.length })}`, 8000);
      onAdded(codes);
    },
  });
  const { text } = form.values;
  const { codes, badLines } = useMemo(() => readKitList(text), [text]);

  const open = useAction(async ([file]: File[]) => {
    const fits = file !== undefined && file.size <= MAX_FILE_BYTES;
    const read = fits ? decodeList(new Uint8Array(await file.arrayBuffer())) : null;
    if (read === null) notify('danger', t('notAList'), 8000);
    else form.set({ text: read });
  });

  return (
    <Dialog title={t('import')} onClose={onClose}>
      <Form form={form}>
        <TextArea
          {...form.field('text', 'codes')}
          label={t('codes')}
          hint={text ? t('codesRead', { count: codes.length }) : t('codesHint')}
        />
        {badLines.length > 0 && <BadLines lines={badLines} />}
        <FileButton
          icon={FileUp}
          accept=".csv,.tsv,.txt,text/*"
          busy={open.busy}
          onFiles={open.run}
        >
          {t('chooseFile')}
        </FileButton>
        <BatchFields field={form.field} />
        <SubmitActions
          label={t('import')}
          busy={form.busy}
          disabled={badLines.length > 0}
          onClose={onClose}
        />
      </Form>
    </Dialog>
  );
}

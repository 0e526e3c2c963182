import { useMemo, type ReactElement } from 'react';
import { importKits } from '../../src/contract/sampling/kit-stock';
import { FileError } from '../../src/domain/imports';
import { readKitList, type KitList } from '../../src/formats/kit-codes';
import { delimitedTables } from '../../src/formats/tables/delimited';
import { FilePicker } from '../../src/parts/files/file-picker';
import { ProblemList } from '../../src/parts/files/problem-list';
import { useFileReading } from '../../src/parts/files/use-file-reading';
import { FormDialog, useKeptForm, useSend } from '../../src/runtime';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { BATCH, BatchFields, type BatchDialogProps } from './batch-fields';
import { messages } from './messages';

function readPasted(text: string): KitList {
  try {
    return readKitList(delimitedTables(text));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { codes: [], problems: [error.problem] };
  }
}

/** Once the user types, that counts and the file no longer does. */
function listOf(typed: string | null, inFile: KitList | undefined): KitList {
  return (typed === null && inFile) || readPasted(typed ?? '');
}

export function ImportDialog({ onAdded, onClose }: BatchDialogProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const reading = useFileReading('kits');

  const form = useKeptForm({
    keptAs: ['kit-import', ''],
    initial: { ...BATCH, typed: null as string | null },
    struct: importKits.request,
    toInput: ({ typed, ...values }) => ({ ...values, codes: listOf(typed, reading.data).codes }),
    guarded: false,
    async onSubmit(input) {
      const { codes: added, existing } = await send(importKits, input);
      const news = t('added', { count: added.length });
      if (existing.length === 0) notify('good', news);
      else notify('warning', `${news}. ${t('existing', { count: existing.length })}`, 8000);
      onAdded(added);
    },
  });
  const { typed } = form.values;
  const { codes, problems } = useMemo(() => listOf(typed, reading.data), [typed, reading.data]);

  return (
    <FormDialog
      title={t('import')}
      submitLabel={t('import')}

      disabled={problems.length > 0}

      form={form}
      onClose={onClose}
    >
      <TextArea
        label={t('codes')}
        hint={codes.length > 0 ? t('codesRead', { count: codes.length }) : t('codesHint')}
        error={form.errorAt('codes')}
        value={typed ?? codes.join('\n')}
        onChange={(text) => form.set({ typed: text })}
      />
      <FilePicker
        reading={typed === null ? reading : { file: null, busy: false, choose: reading.choose }}
        onChoose={() => form.set({ typed: null })}
        hint={t('formats')}
      />
      <ProblemList problems={problems} />
      <BatchFields field={form.field} />
    </FormDialog>
  );
}

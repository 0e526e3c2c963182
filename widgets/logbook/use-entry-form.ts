import {
  createLogEntry,
  deleteLogEntry,
  updateLogEntry,
  type LogEntry,
} from '../../src/contract/farms/logbook';
import type { InputOf } from '../../src/contract/toolkit';
import { localDay } from '../../src/domain/dates';
import { common } from '../../src/i18n/common';
import {
  draftedValues,
  reasonOf,
  useForm,
  useFormDraft,
  useRevision,
  useRuntime,
  useSave,
  useSend,
  type FormDraft,
  type FormState,
  type KeptForm,
} from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import type { EntryValues } from './draft';
import { inputOf, valuesOf, withNewerPhotos } from './values';

type EntryDraft = FormDraft<EntryValues>;

export interface EntrySource {
  clientId: string;
  areaId?: string;
  /** Absent for a new entry. */
  entry?: LogEntry;
  draft: EntryDraft;
}

export interface EntryForm extends FormState<EntryValues>, KeptForm {
  draft: EntryDraft;
}

type EntryInput = InputOf<typeof createLogEntry>;

function unlessGone(error: unknown): void {
  if (reasonOf(error) !== 'not_found') throw error;
}

export function useEntryForm(
  { clientId, areaId, entry, draft }: EntrySource,
  guarded: boolean,
): EntryForm {
  const c = useMessages(common);
  const save = useSave();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const revision = useRevision(entry?.revision, draft.state.values?.revision);

  async function store(input: EntryInput, isNew: boolean): Promise<void> {
    const { _id, soilArea, photographicEvidence } = form.values;
    const photos = photographicEvidence.flatMap(({ local }) => local ?? []);
    const options = { photos, draft: draft.key, done: c('saved') };
    const changes: InputOf<typeof updateLogEntry> = {
      ...input,
      _id,
      withoutArea: !soilArea,
      revision: revision.base,
    };
    await (isNew ? save(createLogEntry, input, options) : save(updateLogEntry, changes, options));
    await kept.discard();
    emit({ type: 'saved', kind: 'log-entry', id: _id });
    const list = { to: 'logbook', areaId: input.soilArea } as const;
    if (entry) navigation.go({ ...list, afterEdit: true }, { replace: true });
    else navigation.back(list);
  }

  const form: FormState<EntryValues> = useForm({
    initial: () => valuesOf(entry, areaId),
    restored: withNewerPhotos(draftedValues(draft), entry),
    revision,
    struct: createLogEntry.request,
    toInput: (values) => inputOf(values, clientId),
    rules: ({ date }) => ({ date: date ? date > localDay() && 'in_future' : 'required' }),
    guarded: false,
    onSubmit: (input) => store(input, !entry),
    async onCorrect(input) {
      // An entry with no photo cannot be changed, so it is written again.
      const isBare = !input.photographicEvidence?.length;
      if (isBare) await send(deleteLogEntry, { id: form.values._id }).catch(unlessGone);
      await store(input, isBare);
    },
  });
  const kept = useFormDraft(draft, form, guarded);

  return { ...form, ...kept, draft };
}

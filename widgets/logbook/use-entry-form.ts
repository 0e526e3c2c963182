import type { ReactElement } from 'react';
import { createLogEntry, updateLogEntry, type LogEntry } from '../../src/contract/farms/logbook';
import { localDay } from '../../src/domain/dates';
import { common } from '../../src/i18n/common';
import {
  draftedValues,
  useForm,
  useFormDraft,
  useRevision,
  useRuntime,
  useSave,
  type FormDraft,
  type FormState,
  type KeptForm,
} from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import type { EntryValues } from './draft';
import { inputOf, valuesOf } from './values';

export type EntryDraft = FormDraft<EntryValues>;

export interface EntrySource {
  clientId: string;
  areaId?: string;
  /** Absent for a new entry. */
  entry?: LogEntry;
  draft: EntryDraft;
}

export interface EntryForm extends FormState<EntryValues>, KeptForm {
  draft: EntryDraft;
  /** Appears when someone else has saved first. */
  conflictNotice: ReactElement | null;
}

export function useEntryForm(
  { clientId, areaId, entry, draft }: EntrySource,
  guarded: boolean,
): EntryForm {
  const c = useMessages(common);
  const save = useSave();
  const { navigation, emit } = useRuntime();
  const revision = useRevision(entry?.revision, draft.state.values?.revision);

  const form: FormState<EntryValues> = useForm({
    initial: () => draftedValues(draft) ?? valuesOf(entry, areaId),
    struct: createLogEntry.request,
    toInput: (values) => inputOf(values, clientId),
    rules: ({ date }) => ({ date: date ? date > localDay() && 'in_future' : 'required' }),
    guarded: false,
    async onSubmit(input) {
      const { _id, soilArea, photographicEvidence } = form.values;
      const photos = photographicEvidence.flatMap(({ local }) => local ?? []);
      const options = { photos, draft: draft.key, done: c('saved') };
      const changes = { ...input, _id, withoutArea: !soilArea, revision: revision.base };
      if (entry) await revision.saving(save(updateLogEntry, changes, options));
      else await save(createLogEntry, input, options);
      await kept.discard();
      emit({ type: 'saved', kind: 'log-entry', id: _id });
      const list = { to: 'logbook', areaId: input.soilArea } as const;
      if (entry) navigation.go({ ...list, afterEdit: true }, { replace: true });
      else navigation.back(list);
    },
  });
  const kept = useFormDraft(draft, form, guarded);

  return { ...form, ...kept, draft, conflictNotice: revision.notice };
}

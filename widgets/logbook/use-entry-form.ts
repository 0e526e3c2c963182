import { useEffect, useRef, useState } from 'react';
import { ref, snapshot } from 'valtio';
import { createLogEntry, updateLogEntry, type LogEntry } from '../../src/contract/logbook';
import { common } from '../../src/i18n/common';
import { uploadPhoto } from '../../src/parts/camera/upload';
import {
  reasonOf,
  useForm,
  useRuntime,
  useSend,
  type Draft,
  type FormState,
} from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { valuesOf, type EntryValues } from './values';

/** `values` is null until something has been changed. */
export type EntryDraft = Draft<{ values: EntryValues | null }>;

export interface EntrySource {
  clientId: string;
  areaId?: string;
  /** Absent for a new entry. */
  entry?: LogEntry;
  draft: EntryDraft;
}

export interface EntryForm extends FormState<EntryValues>, Pick<EntryDraft, 'discard'> {
  /** Someone else saved first. Saving again replaces their version. */
  hasConflict: boolean;
  /** Goes elsewhere without being asked about unsaved changes. */
  leaveFreely: (go: () => void) => void;
}

/**
 * An entry's form. Its changes are kept on the device, so that they outlast the camera or a reload,
 * until they are saved or the user agrees to leave them.
 */
export function useEntryForm(
  { clientId, areaId, entry, draft }: EntrySource,
  guarded: boolean,
): EntryForm {
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const [hasConflict, setHasConflict] = useState(false);
  const uploaded = useRef(new Set<string>());
  const exit = useRef<'guarded' | 'free' | 'asked'>('guarded');

  function leaveFreely(go: () => void): void {
    exit.current = 'free';
    go();
    exit.current = 'guarded';
  }

  const form: FormState<EntryValues> = useForm({
    initial: () => (snapshot(draft.state).values as EntryValues | null) ?? valuesOf(entry, areaId),
    struct: createLogEntry.request,
    rules: ({ date }) => ({ date: !date && 'required' }),
    guarded: false,
    async onSubmit(input) {
      const { _id, revision, soilArea, photographicEvidence } = form.values;
      for (const { local } of photographicEvidence) {
        if (!local || uploaded.current.has(local.id)) continue;
        await uploadPhoto(send, local);
        uploaded.current.add(local.id);
      }
      const changes = {
        ...input,
        _id,
        withoutArea: !soilArea,
        revision: hasConflict ? undefined : revision,
      };
      try {
        if (entry) await send(updateLogEntry, changes);
        else await send(createLogEntry, { ...input, organizationId: clientId });
      } catch (error) {
        if (reasonOf(error) === 'edit_conflict') setHasConflict(true);
        throw error;
      }
      await draft.discard();
      notify('good', c('saved'));
      emit({ type: 'saved', kind: 'log-entry', id: _id });
      const list = { to: 'logbook', areaId: input.soilArea } as const;
      leaveFreely(() =>
        entry
          ? navigation.go({ ...list, afterEdit: true }, { replace: true })
          : navigation.back(list),
      );
    },
  });

  const { values, changed } = form;
  const [isRestored] = useState(draft.state.values !== null);
  const isUnsaved = changed || isRestored;
  useEffect(() => {
    exit.current = 'guarded';
    draft.state.values = isUnsaved ? ref(values) : null;
  }, [draft, isUnsaved, values]);

  const { guard } = navigation;
  useEffect(() => {
    if (!guarded || !isUnsaved) return;
    return guard?.(() => {
      if (exit.current === 'guarded') exit.current = 'asked';
      return exit.current === 'asked';
    });
  }, [guard, guarded, isUnsaved]);

  // A screen that closes after the question was put has been left on purpose.
  useEffect(() => () => void (exit.current === 'asked' && draft.discard()), [draft]);

  return { ...form, hasConflict, leaveFreely, discard: draft.discard };
}

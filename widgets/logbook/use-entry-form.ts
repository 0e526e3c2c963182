import { useEffect, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { ref, snapshot } from 'valtio';
import { createLogEntry, updateLogEntry, type LogEntry } from '../../src/contract/logbook';
import { common } from '../../src/i18n/common';
import { uploadPhoto } from '../../src/parts/camera/upload';
import {
  useForm,
  useRevision,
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
  /** Appears when someone else has saved first. */
  conflictNotice: ReactElement | null;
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
  const revision = useRevision(entry?.revision, draft.state.values?.revision);
  const uploaded = useRef(new Set<string>());
  const exit = useRef<'guarded' | 'free' | 'asked'>('guarded');
  const isFinished = useRef(false);

  /** From here on nothing is left to lose, however long the screen takes to close. */
  async function discard(): Promise<void> {
    isFinished.current = true;
    await draft.discard();
  }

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
      const { _id, soilArea, photographicEvidence } = form.values;
      for (const { local } of photographicEvidence) {
        if (!local || uploaded.current.has(local.id)) continue;
        await uploadPhoto(send, local);
        uploaded.current.add(local.id);
      }
      const changes = { ...input, _id, withoutArea: !soilArea, revision: revision.base };
      if (entry) await revision.saving(send(updateLogEntry, changes));
      else await send(createLogEntry, { ...input, organizationId: clientId });
      await discard();
      notify('good', c('saved'));
      emit({ type: 'saved', kind: 'log-entry', id: _id });
      const list = { to: 'logbook', areaId: input.soilArea } as const;
      if (entry) navigation.go({ ...list, afterEdit: true }, { replace: true });
      else navigation.back(list);
    },
  });

  const { values, changed } = form;
  const [isRestored] = useState(draft.state.values !== null);
  const isUnsaved = changed || isRestored;
  // Before the paint, so that whatever the user has seen is already on its way to the store.
  useLayoutEffect(() => {
    exit.current = 'guarded';
    draft.state.values = isUnsaved ? ref(values) : null;
  }, [draft, isUnsaved, values]);

  const { guard } = navigation;
  useLayoutEffect(() => {
    if (!guarded || !isUnsaved) return;
    return guard?.(() => {
      if (isFinished.current) return false;
      if (exit.current === 'guarded') exit.current = 'asked';
      return exit.current === 'asked';
    });
  }, [guard, guarded, isUnsaved]);

  // A screen that closes after the question was put has been left on purpose.
  useEffect(() => () => void (exit.current === 'asked' && draft.discard()), [draft]);

  return { ...form, conflictNotice: revision.notice, leaveFreely, discard };
}

import { useLayoutEffect, useRef, useState } from 'react';
import { ref, snapshot } from 'valtio';
import { useLatest } from '../ui/use-latest';
import { useNavigation } from './context';
import type { Draft } from './draft';
import type { FormState } from './use-form';

/** `values` is null until something has been changed. */
export type FormDraft<Values> = Draft<{ values: Values | null }>;

export function draftedValues<Values>({ state }: FormDraft<Values>): Values | null {
  return snapshot(state).values as Values | null;
}

export interface KeptForm {
  /** From here on nothing is left to lose, however long the screen takes to close. */
  discard: () => Promise<void>;
  /** Goes elsewhere without being asked about unsaved changes. */
  leaveFreely: (go: () => void) => void;
}

/**
 * Keeps a form's changes on the device, so that they outlast the camera, a reload or an ended
 * sign-in, until they are saved or the user agrees to leave them. Give the form `guarded: false`.
 */
export function useFormDraft<Values extends object>(
  draft: FormDraft<Values>,
  { values, changed }: Pick<FormState<Values>, 'values' | 'changed'>,
  guarded = true,
): KeptForm {
  const { guard } = useNavigation();
  const isFree = useRef(false);
  const isFinished = useRef(false);
  const [isRestored] = useState(draft.state.values !== null);
  const isUnsaved = changed || isRestored;

  const discard = useLatest(async () => {
    isFinished.current = true;
    await draft.discard();
  });

  // Before the paint, so that whatever the user has seen is already on its way to the store.
  useLayoutEffect(() => {
    draft.state.values = isUnsaved ? ref(values) : null;
  }, [draft, isUnsaved, values]);

  useLayoutEffect(() => {
    if (!guarded || !isUnsaved) return;
    return guard?.(() => !isFinished.current && !isFree.current, discard);
  }, [discard, guard, guarded, isUnsaved]);

  return {
    discard,
    leaveFreely(go) {
      isFree.current = true;
      go();
      isFree.current = false;
    },
  };
}

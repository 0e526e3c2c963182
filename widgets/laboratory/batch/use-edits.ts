import { useEffect, useState } from 'react';
import { saveBatch, type BatchRow } from '../../../src/contract/laboratory/batches';
import { reasonOf, useAction, useNavigation, useSend } from '../../../src/runtime';
import { useLatest } from '../../../src/ui/use-latest';
import {
  editsIn,
  inputOf,
  withTyped,
  type Column,
  type Edit,
  type Edits,
  type Typed,
} from './edits';
import { useKeptEdits, type LeftOut } from './use-kept-edits';

export interface Editing {
  edits: Edits;
  count: number;
  faulty: (Edit & { sampleId: string })[];
  /** What was typed for samples that have left the grid since. */
  leftOut: LeftOut[];
  /** A colleague saved first. Saving again puts these cells over theirs. */
  isConflicted: boolean;
  isSaving: boolean;
  type: (typed: Typed[]) => void;
  save: () => void;
  discard: () => void;
}

const NONE: Edits = new Map();

/** Keeps what is typed until it is saved. Leaving with some asks first. */
export function useEdits(
  rows: readonly BatchRow[],
  columns: readonly Column[],
  subject: string,
): Editing {
  const [send, { guard }] = [useSend(), useNavigation()];
  const [typed, setTyped] = useState(NONE);
  const [isConflicted, setConflicted] = useState(false);
  // A sample that has been published meanwhile has left the grid, and can take no edits.
  const edits: Edits = new Map(
    rows.flatMap(({ sampleId, saves }) => {
      const own = typed.get(sampleId);
      return own ? [[sampleId, isConflicted ? { ...own, saves } : own] as const] : [];
    }),
  );
  const all = [...edits].flatMap(([sampleId, own]) =>
    editsIn(own).map((edit) => ({ ...edit, sampleId })),
  );
  const faulty = all.filter(({ fault }) => fault);
  const isUnsaved = useLatest(() => all.length > 0);
  useEffect(() => guard?.(isUnsaved), [guard, isUnsaved]);
  const leftOut = [
    ...useKeptEdits(subject, { rows, columns, edits }, setTyped),
    ...[...typed].flatMap(([sampleId, own]) => (edits.has(sampleId) ? [] : editsIn(own))),
  ];

  function discard(): void {
    setTyped(NONE);
    setConflicted(false);
  }

  const { run: save, busy: isSaving } = useAction(async () => {
    if (all.length === 0 || faulty.length > 0) return;
    await send(saveBatch, inputOf(edits)).catch((error: unknown) => {
      if (reasonOf(error) === 'edit_conflict') setConflicted(true);
      throw error;
    });
    // What was typed while it was being saved is still to be saved.
    setTyped(
      (now) =>
        new Map(
          [...now]
            .filter(([sampleId, own]) => own !== typed.get(sampleId))
            .map(([sampleId, own]) => [
              sampleId,
              { ...own, saves: (edits.get(sampleId)?.saves ?? own.saves - 1) + 1 },
            ]),
        ),
    );
    setConflicted(false);
  });

  return {
    ...{ edits, faulty, leftOut, isConflicted, isSaving, discard },
    count: all.length,
    type: (cells) => setTyped((now) => withTyped(now, columns, cells)),
    save: () => save(),
  };
}

import { useState, type ReactElement } from 'react';
import { setAreaTargets } from '../../../src/contract/farms/area-changes';
import type { Area } from '../../../src/contract/farms/areas';
import type { InputOf } from '../../../src/contract/toolkit';
import { contains } from '../../../src/domain/geometry/boundary';
import { common } from '../../../src/i18n/common';
import { PlanComparison } from '../../../src/parts/area-changes/comparison';
import { messages as changeWords } from '../../../src/parts/area-changes/messages';
import { reasonOf, useAction, useRuntime, useSave, type Draft } from '../../../src/runtime';
import { ConfirmDialog } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import type { PlanDraft } from '../drafts';
import { messages } from './messages';

interface SavePlan {
  run: (isDraft: boolean) => void;
  busy: boolean;
  /** To render. It asks before someone else's plan is replaced. */
  dialog: ReactElement | null;
}

export function useSavePlan(area: Area, draft: Draft<PlanDraft>, onSaved: () => unknown): SavePlan {
  const t = useMessages(messages);
  const w = useMessages(changeWords);
  const c = useMessages(common);
  const save = useSave();
  const { emit } = useRuntime();
  const [conflict, setConflict] = useState<{ isDraft: boolean } | null>(null);
  const points = draft.state.points ?? area.targetLocations;

  const { run: send, busy } = useAction(async (isDraft: boolean, base: PlanDraft['base']) => {
    const targetLocations = points.filter((at) => contains(area, at));
    const plan: InputOf<typeof setAreaTargets> = {
      id: area._id,
      targetLocations,
      draft: isDraft,
      base,
    };
    try {
      await save(setAreaTargets, plan, {
        draft: draft.key,
        done: t(isDraft ? 'draftSaved' : 'saved'),
      });
    } catch (error) {
      // The form lets no point outside through, so a refused one means that the outline has changed.
      if (!['edit_conflict', 'invalid_input'].includes(reasonOf(error))) throw error;
      return setConflict({ isDraft });
    }
    emit({ type: 'saved', kind: 'area', id: area._id });
    await onSaved();
  });

  const dialog = conflict && (
    <ConfirmDialog
      title={w('compare')}
      confirmLabel={w('keepMine')}
      cancelLabel={c('back')}
      busy={busy}
      onConfirm={() => send(conflict.isDraft, area)}
      onClose={() => setConflict(null)}
    >
      <PlanComparison area={area} points={points} />
    </ConfirmDialog>
  );
  return { run: (isDraft) => send(isDraft, draft.state.base ?? area), busy, dialog };
}

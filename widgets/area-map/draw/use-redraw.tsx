import { useState, type ReactElement } from 'react';
import { redrawArea } from '../../../src/contract/farms/area-changes';
import type { Area } from '../../../src/contract/farms/areas';
import type { InputOf } from '../../../src/contract/toolkit';
import { contains } from '../../../src/domain/geometry/boundary';
import { asGiven } from '../../../src/domain/geometry/edited-outline';
import type { WholeOutline } from '../../../src/domain/geometry/given-outline';
import { newId } from '../../../src/domain/ids';
import { common } from '../../../src/i18n/common';
import { DroppedPoints, OutlineComparison } from '../../../src/parts/area-changes/comparison';
import { messages as changeWords } from '../../../src/parts/area-changes/messages';
import { reasonOf, useAction, useSave } from '../../../src/runtime';
import { ConfirmDialog } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface RedrawOptions {
  /** The outline that the change started from. Without it, the present one. */
  base?: Pick<Area, 'outlineVersion'>;
  /** The key of the draft that it comes from. */
  draft?: string;
  done: string;
  onSaved: () => unknown;
}

interface Redraw {
  run: (outline: WholeOutline) => void;
  busy: boolean;
  /** To render. It asks before planned points, or someone else's outline, are given up. */
  dialog: ReactElement | null;
}

type Question = { about: 'points' | 'conflict'; outline: WholeOutline };

/** Gives an area another outline. */
export function useRedraw(area: Area | undefined, options: RedrawOptions): Redraw {
  const { base = area, draft, done, onSaved } = options;
  const t = useMessages(messages);
  const w = useMessages(changeWords);
  const c = useMessages(common);
  const save = useSave();
  const [question, ask] = useState<Question | null>(null);

  const { run: send, busy } = useAction(async (outline: WholeOutline, from: typeof base) => {
    if (!area) return;
    const { polygon: polygons, geometry } = asGiven(outline);
    const { _id: id, targetLocations } = area;
    const seen = { outlineVersion: from?.outlineVersion ?? null, targetLocations };
    const input: InputOf<typeof redrawArea> = {
      id,
      polygons,
      geometry,
      outlineVersion: newId(),
      base: seen,
    };
    try {
      await save(redrawArea, input, { draft, done });
    } catch (error) {
      if (reasonOf(error) !== 'edit_conflict') throw error;
      return ask({ about: 'conflict', outline });
    }
    ask(null);
    await onSaved();
  });

  function run(outline: WholeOutline): void {
    const dropsPoints = area?.targetLocations.some((at) => !contains(outline, at));
    if (dropsPoints) ask({ about: 'points', outline });
    else send(outline, base);
  }

  if (!area || !question) return { run, busy, dialog: null };
  const { about, outline } = question;
  const isConflict = about === 'conflict';
  const dialog = (
    <ConfirmDialog
      title={isConflict ? w('compare') : t('dropTitle')}
      confirmLabel={isConflict ? w('keepMine') : t('drop')}
      cancelLabel={c('back')}
      busy={busy}
      onConfirm={() => send(outline, isConflict ? area : base)}
      onClose={() => ask(null)}
    >
      {isConflict ? (
        <OutlineComparison area={area} outline={outline} />
      ) : (
        <DroppedPoints boundary={outline} points={area.targetLocations} />
      )}
    </ConfirmDialog>
  );
  return { run, busy, dialog };
}

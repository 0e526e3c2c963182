import { useState } from 'react';
import type { BatchRow } from '../../../src/contract/laboratory/batches';
import { anyNumber, anyText, list, shape } from '../../../src/contract/toolkit';
import { savingWords } from '../../../src/i18n/saving';
import { useKeptWork } from '../../../src/runtime';
import { formDraftKind } from '../../../src/runtime/draft-kind';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import {
  columnKey,
  editsIn,
  withTyped,
  type Column,
  type Edit,
  type Edits,
  type Typed,
} from './edits';

const GRID_DRAFT = formDraftKind(
  'batch',
  list(shape({ sampleId: anyText, saves: anyNumber, key: anyText, text: anyText, place: anyText })),
);

export type LeftOut = Pick<Edit, 'place' | 'text'>;

interface Grid {
  rows: readonly BatchRow[];
  columns: readonly Column[];
  edits: Edits;
}

/**
 * Each cell keeps the count of saves that it was typed over, so a colleague's since is a conflict.
 * Returns the kept cells for which the grid no longer has a place.
 */
export function useKeptEdits(
  subject: string,
  { rows, columns, edits }: Grid,
  restore: (edits: Edits) => void,
): LeftOut[] {
  const t = useMessages(savingWords);
  const notify = useNotify();
  const [leftOut, setLeftOut] = useState<LeftOut[]>([]);
  const cells = [...edits].flatMap(([sampleId, own]) =>
    editsIn(own).map(({ test, text, place }) => ({
      sampleId,
      saves: own.saves,
      key: columnKey(test),
      text,
      place,
    })),
  );

  useKeptWork(GRID_DRAFT, subject, cells.length > 0 ? cells : null, (kept) => {
    const typed: Typed[] = [];
    const placeless: LeftOut[] = [];
    for (const { sampleId, saves, key, text, place } of kept) {
      const row = rows.find((other) => other.sampleId === sampleId);
      const column = columns.findIndex((other) => other.key === key);
      if (row && column >= 0) typed.push({ row: { ...row, saves }, column, text });
      else placeless.push({ place, text });
    }
    setLeftOut(placeless);
    const restored = withTyped(new Map(), columns, typed);
    restore(restored);
    if (restored.size > 0) notify('info', t('restored'));
  });
  return leftOut;
}

import type { BatchRow } from '../../../src/contract/laboratory/batches';
import { anyNumber, anyText, list, shape } from '../../../src/contract/toolkit';
import { savingWords } from '../../../src/i18n/saving';
import { useKeptWork } from '../../../src/runtime';
import { formDraftKind } from '../../../src/runtime/draft-kind';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { columnKey, editsIn, withTyped, type Column, type Edits } from './edits';

const GRID_DRAFT = formDraftKind(
  'batch',
  list(shape({ sampleId: anyText, saves: anyNumber, key: anyText, text: anyText })),
);

interface Grid {
  rows: readonly BatchRow[];
  columns: readonly Column[];
  edits: Edits;
}

/** Each cell keeps the count of saves that it was typed over, so a colleague's since is a conflict. */
export function useKeptEdits(
  subject: string,
  { rows, columns, edits }: Grid,
  restore: (edits: Edits) => void,
): void {
  const t = useMessages(savingWords);
  const notify = useNotify();
  const cells = [...edits].flatMap(([sampleId, own]) =>
    editsIn(own).map(({ test, text }) => ({
      sampleId,
      saves: own.saves,
      key: columnKey(test),
      text,
    })),
  );

  useKeptWork(GRID_DRAFT, subject, cells.length > 0 ? cells : null, (kept) => {
    const typed = kept.flatMap(({ sampleId, saves, key, text }) => {
      const row = rows.find((other) => other.sampleId === sampleId);
      const column = columns.findIndex((other) => other.key === key);
      return row && column >= 0 ? { row: { ...row, saves }, column, text } : [];
    });
    const restored = withTyped(new Map(), columns, typed);
    restore(restored);
    if (restored.size > 0) notify('info', t('restored'));
  });
}

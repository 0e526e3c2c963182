import { memo, type ReactElement, type Ref } from 'react';
import type { BatchRow } from '../../../src/contract/laboratory/batches';
import { formatKitCode } from '../../../src/domain/kits';
import { isHeld } from '../../../src/domain/runs/flags';
import { Link } from '../../../src/runtime';
import type { Tone } from '../../../src/ui/feedback';
import { useMessages } from '../../../src/ui/language';
import { useHoldText } from '../holds';
import { canPublish, type Column, type RowEdits } from './edits';
import { messages } from './messages';

interface GridRowProps {
  row: BatchRow;
  columns: readonly Column[];
  edits: RowEdits | undefined;
  /** The column that is being typed in, if it is in this row. */
  active: number | undefined;
  /** Undefined for a user who does not publish. */
  isSelected: boolean | undefined;
  input: Ref<HTMLInputElement>;
  onSelect: (sampleId: string, isSelected: boolean) => void;
  onEnter: (sampleId: string, column: number) => void;
  onType: (row: BatchRow, column: number, text: string) => void;
}

interface Note {
  column: number;
  tone: Tone;
  text: string;
}

function useNotes(row: BatchRow): Note[] {
  const t = useMessages(messages);
  const holdText = useHoldText();
  return [
    ...row.holds.map(({ column, hold }): Note => ({
      column,
      tone: isHeld(hold) ? 'danger' : 'info',
      text: holdText(hold),
    })),
    ...row.doubts.map(({ column, kind, before }): Note => ({
      column,
      tone: 'warning',
      text: kind === 'large_change' ? t('doubt.large_change', { before }) : t(`doubt.${kind}`),
    })),
  ];
}

/** Only the rows whose own props change are drawn again, which keeps a large grid quick. */
export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { row, columns, edits, active, isSelected, input, onSelect, onEnter, onType } = props;
  const { sampleId, name } = row;
  const t = useMessages(messages);
  const notes = useNotes(row);
  const tabIndex = active === undefined ? -1 : undefined;
  const summaryOf = (said: string[]): string =>
    [row.isOwn && t('own'), row.revision > 1 && t('correction'), ...said]
      .filter(Boolean)
      .join('; ');
  const summary = summaryOf(
    notes.map(({ column, text }) => [columns[column]?.label, text].filter(Boolean).join(': ')),
  );

  return (
    <div className="grid-row" role="row">
      <div className="grid-sample" role="rowheader">
        {isSelected !== undefined && (
          <input
            type="checkbox"
            aria-label={t('select', { name })}
            tabIndex={tabIndex}
            checked={isSelected}
            disabled={!canPublish(row)}
            onChange={(event) => onSelect(sampleId, event.currentTarget.checked)}
          />
        )}
        <div title={`${name} · ${row.client} · ${row.folio}`}>
          <Link intent={{ to: 'worksheet', sampleId }} tabIndex={tabIndex}>
            {name}
          </Link>
          <p className="muted">{`${formatKitCode(row.kit)} · ${row.client}`}</p>
        </div>
      </div>
      <div className="grid-notes" role="gridcell" data-tone={notes[0]?.tone} title={summary}>
        <span className="notes-whole">{summary}</span>
        <span className="notes-brief">
          {summaryOf([...new Set(notes.map(({ text }) => text))])}
        </span>
      </div>
      {columns.map(({ key, label }, column) => {
        const edit = edits?.cells[key];
        const text = edit?.text ?? row.cells[column] ?? '';
        const note = notes.find((one) => one.column === column);
        return (
          <div
            key={key}
            role="gridcell"
            title={note?.text}
            data-tone={edit?.fault ? 'danger' : note?.tone}
            data-edited={edit && true}
            onClick={() => onEnter(sampleId, column)}
          >
            {column === active ? (
              <input
                ref={input}
                aria-label={`${label}: ${name}`}
                aria-invalid={Boolean(edit?.fault)}
                autoComplete="off"
                maxLength={40}
                value={text}
                onFocus={(event) => event.currentTarget.select()}
                onChange={(event) => onType(row, column, event.currentTarget.value)}
              />
            ) : (
              text
            )}
          </div>
        );
      })}
    </div>
  );
});

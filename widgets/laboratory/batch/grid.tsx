import { useLayoutEffect, useRef, useState } from 'react';
import type { ClipboardEvent, CSSProperties, KeyboardEvent, ReactElement } from 'react';
import type { BatchRow } from '../../../src/contract/laboratory/batches';
import { resultWords } from '../../../src/i18n/results';
import { useMessages } from '../../../src/ui/language';
import { useStyles } from '../../../src/ui/styles';
import { useNotify } from '../../../src/ui/toasts';
import { useLatest } from '../../../src/ui/use-latest';
import { canPublish, type Column, type Edits, type Typed } from './edits';
import { GridRow } from './grid-row';
import css from './grid.css?inline';
import { messages } from './messages';
import { placePaste, type Spot } from './paste';

interface GridProps {
  rows: readonly BatchRow[];
  columns: readonly Column[];
  edits: Edits;
  /** Undefined for a user who does not publish. */
  selected: ReadonlySet<string> | undefined;
  onSelect: (sampleIds: string[], isSelected: boolean) => void;
  onType: (typed: Typed[]) => void;
  onSave: () => void;
}

/** Left and right leave a cell only from the end of its text, or when all of that is selected. */
function stepFor({ key, shiftKey }: KeyboardEvent, input: HTMLInputElement): Spot | null {
  const forwards = shiftKey ? -1 : 1;
  if (key === 'Enter') return { row: forwards, column: 0 };
  if (key === 'Tab') return { row: 0, column: forwards };
  if (shiftKey) return null;
  if (key === 'ArrowDown' || key === 'ArrowUp')
    return { row: key === 'ArrowUp' ? -1 : 1, column: 0 };
  if (key === 'ArrowLeft' && input.selectionStart === 0) return { row: 0, column: -1 };
  return key === 'ArrowRight' && input.selectionEnd === input.value.length
    ? { row: 0, column: 1 }
    : null;
}

/** A test's method goes under its name, which leaves the name room for its longest word. */
function Heading({ label, unit }: { label: string; unit: string }): ReactElement {
  const [name, ...method] = label.split(', ');
  return (
    <div role="columnheader">
      {name}
      <p className="muted">{method.join(', ')}</p>
      <p className="muted">{unit}</p>
    </div>
  );
}

/** Samples by tests. Only the cell that is being typed in holds an input. */
export function Grid({
  rows,
  columns,
  edits,
  selected,
  onSelect,
  onType,
  onSave,
}: GridProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const notify = useNotify();
  const input = useRef<HTMLInputElement>(null);
  // By name rather than by number, since a refresh may reorder both rows and columns.
  const [entered, setEntered] = useState<{ sampleId: string; key?: string }>();
  const at = {
    row: Math.max(
      0,
      rows.findIndex(({ sampleId }) => sampleId === entered?.sampleId),
    ),
    column: Math.max(
      0,
      columns.findIndex(({ key }) => key === entered?.key),
    ),
  };
  useLayoutEffect(() => {
    if (entered) input.current?.focus();
  }, [entered]);

  const enter = useLatest((sampleId: string, column: number) =>
    setEntered({ sampleId, key: columns[column]?.key }),
  );
  const type = useLatest((row: BatchRow, column: number, text: string) =>
    onType([{ row, column, text }]),
  );
  const select = useLatest((sampleId: string, isSelected: boolean) =>
    onSelect([sampleId], isSelected),
  );

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[at.row];
    if (!row || !input.current || event.target !== input.current) return;
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) return onSave();
    if (event.key === 'Escape') return type(row, at.column, row.cells[at.column] ?? '');
    const step = stepFor(event, input.current);
    const next = step && rows[at.row + step.row];
    if (!next || !columns[at.column + step.column]) return;
    event.preventDefault();
    enter(next.sampleId, at.column + step.column);
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (event.target !== input.current || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const pasted = placePaste(text, rows, columns, at);
    if ('typed' in pasted) onType(pasted.typed);
    else if (pasted.problem === 'overflow') notify('danger', t('paste.overflow'));
    else notify('danger', t(`paste.${pasted.problem}`, { value: pasted.value }));
  }

  const publishable = rows.filter(canPublish).map(({ sampleId }) => sampleId);
  return (
    <div
      className="batch-grid"
      role="grid"
      aria-label={t('grid')}
      style={{ '--tests': columns.length } as CSSProperties}
      {...{ onKeyDown, onPaste }}
    >
      <div className="grid-row grid-head" role="row">
        <div className="grid-sample" role="columnheader">
          {selected && (
            <input
              type="checkbox"
              aria-label={t('selectAll')}
              checked={selected.size > 0 && selected.size === publishable.length}
              onChange={(event) => onSelect(publishable, event.currentTarget.checked)}
            />
          )}
          {r('sample')}
        </div>
        <div className="grid-notes" role="columnheader">
          {t('notes')}
        </div>
        {columns.map(({ key, label, unit }) => (
          <Heading key={key} label={label} unit={unit} />
        ))}
      </div>
      {rows.map((row, index) => (
        <GridRow
          key={row.sampleId}
          {...{ row, columns, input }}
          edits={edits.get(row.sampleId)}
          active={index === at.row ? at.column : undefined}
          isSelected={selected?.has(row.sampleId)}
          onSelect={select}
          onEnter={enter}
          onType={type}
        />
      ))}
    </div>
  );
}

import type { DragEvent, ReactElement } from 'react';
import { FileButton } from '../../ui/button';
import { Notice } from '../../ui/feedback';
import { FileUp } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useStyles } from '../../ui/styles';
import css from './files.css?inline';
import { messages } from './messages';
import { ProblemList } from './problem-list';
import type { FileReading } from './use-file-reading';

interface FilePickerProps {
  reading: FileReading<unknown>;
  /** Which files are taken. */
  hint: string;
  disabled?: boolean;
  /** Told of a file before it is read, so that the choices for the last one can be cleared. */
  onChoose?: (file: File) => void;
}

/** Takes any file, chosen or dropped, since it is read by its content. Says why one is refused. */
export function FilePicker({ reading, hint, disabled, onChoose }: FilePickerProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const { file, choose, busy, refusal, needsGrid } = reading;

  function take([first]: File[]): void {
    if (!first) return;
    onChoose?.(first);
    choose(first);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    if (!disabled) take([...event.dataTransfer.files]);
  }

  return (
    <>
      <div
        className="file-picker"
        data-empty={!file}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        <p className={file ? 'grow' : 'muted'} role="status">
          {file ? <strong>{busy ? t('reading', { name: file.name }) : file.name}</strong> : hint}
        </p>
        <FileButton
          icon={FileUp}
          variant={file ? 'plain' : 'primary'}
          accept=""
          disabled={disabled}
          busy={busy}
          onFiles={take}
        >
          {t(file ? 'another' : 'choose')}
        </FileButton>
      </div>
      {refusal === 'failed' && <Notice tone="danger">{t('failed')}</Notice>}
      {refusal && refusal !== 'failed' && (
        <ProblemList problems={[refusal]} tone={needsGrid ? 'warning' : 'danger'} />
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { name as areaName, shape } from '../../src/contract/toolkit';
import { FormDialog, useKeptForm } from '../../src/runtime';
import type { Revision } from '../../src/runtime/use-revision';
import { TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface NameDialogProps {
  /** The id of the area or, for a new one, the key of its drawing. */
  subject: string;
  title: string;
  name?: string;
  hint?: string;
  revision?: Revision<unknown>;
  /** When it fails, the dialog stays open with what was typed. */
  onSave: (name: string) => Promise<void>;
  /** Renames an area that `onSave` has created although its answer was lost. */
  onCorrect?: (name: string) => Promise<unknown>;
  onClose: () => void;
}

const NAMING = shape({ name: areaName });

export function NameDialog({
  subject,
  title,
  name = '',
  hint,
  revision,
  onSave,
  onCorrect,
  onClose,
}: NameDialogProps): ReactElement {
  const t = useMessages(messages);
  const form = useKeptForm({
    keptAs: ['area-name', subject],
    revision,
    initial: { name },
    struct: NAMING,
    onSubmit: (input) => onSave(input.name),
    onCorrect: onCorrect && ((input, { finish }) => onCorrect(input.name).then(finish)),
  });

  return (
    <FormDialog title={title} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('areaName')} hint={hint} />
    </FormDialog>
  );
}

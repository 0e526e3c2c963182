import { useMemo } from 'react';
import { savingWords } from '../../i18n/saving';
import { useKeptWork, type KeptAs } from '../../runtime';
import { fieldsFitting, keptFormKind, toKept } from '../../runtime/kept-form';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';

interface KeptChoices<Choices> {
  keptAs: KeptAs;
  /** Null before one is picked, and once it has been imported. */
  file: File | null;
  /** The choices before the user has made any. */
  blank: Choices;
  choices: Choices;
  restore: (choices: Choices) => void;
}

/** Brings an import's choices back when the same file is picked after the page was ended. */
export function useKeptChoices<Choices extends object>(options: KeptChoices<Choices>): void {
  const { keptAs, file, blank, choices, restore } = options;
  const [name, subject] = keptAs;
  const kind = useMemo(() => keptFormKind(name), [name]);
  const t = useMessages(savingWords);
  const notify = useNotify();
  const work = file && toKept({ start: blank, typed: choices });

  useKeptWork(kind, `${subject}.${fileKey(file)}`, work, (kept) => {
    restore({ ...blank, ...fieldsFitting(kept.typed, blank) });
    notify('info', t('restored'));
  });
}

/** Leaves out the file's date, because a phone may hand over a fresh copy each time it is picked. */
export function fileKey(file: File | null): string {
  return file ? `${file.size}.${file.name}` : '';
}

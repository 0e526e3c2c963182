import type { ReactElement } from 'react';
import { shape, text } from '../../../src/contract/toolkit';
import { parseKitCode } from '../../../src/domain/kits';
import { kitWords } from '../../../src/i18n/kits';
import { FormDialog, useKeptForm } from '../../../src/runtime';
import { TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface AskProps {
  /** Tells the visit and its part from all others. */
  subject: string;
  title: string;
  onAnswer: (answer: string) => unknown;
  onClose: () => void;
}

const ANSWER = shape({ answer: text(500) });
const USUAL_REASONS = ['flooded', 'stony', 'unreachable'] as const;

/** For a label that will not scan. */
export function CodeDialog({ subject, title, onAnswer, onClose }: AskProps): ReactElement {
  const t = useMessages(messages);
  const k = useMessages(kitWords);
  const form = useKeptForm({
    keptAs: ['bag-code', subject],
    initial: { answer: '' },
    struct: ANSWER,
    rules: ({ answer }) => ({ answer: !parseKitCode(answer) && 'required' }),
    guarded: false,
    async onSubmit({ answer }) {
      onClose();
      onAnswer(parseKitCode(answer) ?? '');
    },
  });
  const code = form.field('answer');
  return (
    <FormDialog title={title} form={form} onClose={onClose}>
      <TextField
        {...code}
        label={k('code')}
        error={code.error && t('enterCode')}
        inputMode="numeric"
        autoComplete="off"
      />
    </FormDialog>
  );
}

export function SkipDialog({ subject, title, onAnswer, onClose }: AskProps): ReactElement {
  const t = useMessages(messages);
  const form = useKeptForm({
    keptAs: ['skip-reason', subject],
    initial: { answer: '' },
    struct: ANSWER,
    guarded: false,
    async onSubmit({ answer }) {
      await onAnswer(answer);
      onClose();
    },
  });
  return (
    <FormDialog title={title} form={form} submitLabel={t('skip')} onClose={onClose}>
      <TextField {...form.field('answer')} label={t('reason')} />
      <div className="chips small">
        {USUAL_REASONS.map((key) => (
          <button
            key={key}
            type="button"
            className="chip"
            onClick={() => form.set({ answer: t(key) })}
          >
            {t(key)}
          </button>
        ))}
      </div>
    </FormDialog>
  );
}

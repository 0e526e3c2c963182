import { useState, type ReactElement } from 'react';
import { createAdviceText, listAdviceTexts } from '../../contract/advice/advice-texts';
import { writeAdvice } from '../../contract/advice/recommendations';
import type { Advice } from '../../contract/results/advice';
import { textsFor } from '../../domain/advice-texts';
import { newId } from '../../domain/ids';
import { fullName, shorten } from '../../domain/text';
import {
  FormDialog,
  reasonOf,
  useAccess,
  useKeptForm,
  useQuery,
  useReportFailure,
  useSend,
} from '../../runtime';
import { Button } from '../../ui/button';
import { CheckField } from '../../ui/fields/choice';
import { TextArea } from '../../ui/fields/text';
import { Plus } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { useCropName } from '../crops';
import { LevelBadge } from '../results/level-badge';
import { usePhrases } from '../results/use-phrases';
import { messages } from './staff-messages';
import type { AdviceSubject } from './subject';

interface AdviceDialogProps {
  subject: AdviceSubject;
  replaces?: Advice;
  onClose: () => void;
}

const SHOWN_THREATS = 3;

export function AdviceDialog({ subject, replaces, onClose }: AdviceDialogProps): ReactElement {
  const t = useMessages(messages);
  const phrases = usePhrases();
  const cropName = useCropName();
  const send = useSend();
  const notify = useNotify();
  const report = useReportFailure();
  const { account } = useAccess();
  const { sampleId, areaId, date, crop, threats } = subject;
  const [_id, setId] = useState(newId);
  // A correction that arrives meanwhile is refused once, so that the author reads it.
  const [readRevision, setReadRevision] = useState(subject.revision);
  const revision = readRevision ?? subject.revision;
  const [keep, setKeep] = useState(false);
  const offered = textsFor(useQuery(listAdviceTexts, {}).data?.texts ?? [], subject);
  const [worst] = threats;
  const use = [worst && phrases.title(worst), crop && cropName(crop)].filter(Boolean).join(', ');

  const form = useKeptForm({
    keptAs: ['advice', replaces?._id ?? sampleId ?? `${areaId}.${date}`],
    creates: [_id, setId],
    restsOn: { base: revision, rebase: setReadRevision },
    initial: { text: replaces?.text ?? '' },
    struct: writeAdvice.request,
    toInput: ({ text }) => ({
      ...{ _id, sampleId, areaId, date, text, revision },
      replaces: replaces?._id,
    }),
    async onSubmit(input) {
      await send(writeAdvice, input).catch((error: unknown) => {
        if (reasonOf(error) === 'result_corrected') setReadRevision(undefined);
        throw error;
      });
      notify('good', t('sent'));
      const title = shorten(use || input.text, 80);
      if (keep)
        await send(createAdviceText, { title, test: worst?.test, crop, text: input.text }).catch(
          report,
        );
      onClose();
    },
  });
  const add = (text: string): void =>
    form.set({ text: [form.values.text.trim(), text].filter(Boolean).join('\n\n') });

  return (
    <FormDialog title={t('title', subject)} form={form} submitLabel={t('sign')} onClose={onClose}>
      <ul className="stack tight">
        {threats.slice(0, SHOWN_THREATS).map((threat) => (
          <li key={threat.test + threat.method} className="row apart small">
            <span>
              <strong>{phrases.title(threat)}</strong> · {phrases.amount(threat)}
            </span>
            <LevelBadge reading={threat} />
          </li>
        ))}
      </ul>
      {offered.length > 0 && (
        <div className="field" role="group" aria-label={t('startFrom')}>
          <p className="field-label">{t('startFrom')}</p>
          <div className="row wrap">
            {offered.map(({ _id: key, title, text }) => (
              <Button key={key} icon={Plus} onClick={() => add(text)}>
                {title}
              </Button>
            ))}
          </div>
        </div>
      )}
      <TextArea
        label={t('text')}
        rows={7}
        hint={t('signedAs', { name: account ? fullName(account) : '' })}
        {...form.field('text')}
      />
      <CheckField label={use ? t('keepFor', { use }) : t('keep')} value={keep} onChange={setKeep} />
    </FormDialog>
  );
}

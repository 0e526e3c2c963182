import { useContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { FaultReason, InputOf, Of } from '../../src/contract/toolkit';
import type { saveReadings, saveValuation } from '../../src/contract/laboratory/laboratory';
import { savingWords } from '../../src/i18n/saving';
import {
  Form,
  useAccess,
  useKeptForm,
  useRevision,
  useSend,
  type FormState,
  type ToInput,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { moveByKey } from './keyboard';
import { messages } from './messages';
import { NextSample } from './next-sample';
import { ReviewDialog } from './review-dialog';
import type { StageProps } from './stage-view';
import { UnsavedContext } from './unsaved';

type SaveCall = typeof saveReadings | typeof saveValuation;

interface DraftFormProps<Values, Given, C extends SaveCall> extends StageProps {
  call: C;
  initial: () => Values;
  toInput: ToInput<Values & { sampleId: string; saves?: number }, Given, InputOf<C>>;
  rules?: (values: Values) => Record<string, FaultReason | false>;
  /** Holds saving back, while a photo is on its way. */
  waiting?: boolean;
  children: (form: FormState<Values>) => ReactNode;
}

/** What both stages' forms share: moving by keyboard, the comment, saving and the review. */
export function DraftForm<Values extends { comment: string }, Given, C extends SaveCall>(
  props: DraftFormProps<Values, Given, C>,
): ReactElement {
  const { sheet, stage, call, initial, toInput, rules, waiting, children } = props;
  const { sample } = sheet;
  const saving = useMessages(savingWords);
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const mayPublish = useAccess().can('manageLab');
  const [reviewing, setReviewing] = useState(false);
  const draft = stage === 'measure' ? sheet.measurement : sheet.valuation;
  const latest = draft?.saves ?? 0;
  const revision = useRevision(latest);
  const form = useKeptForm<Values, InputOf<C>, Given>({
    keptAs: ['worksheet', `${sample._id}.${stage}.${draft?.revision ?? 1}`],
    initial,
    revision,
    rules,
    struct: call.request as Of<InputOf<C>>,
    toInput: (values) => toInput({ ...values, sampleId: sample._id, saves: revision.base }),
    async onSubmit(input, choice) {
      const { saves } = await send<SaveCall>(call, input);
      revision.rebase(saves);
      if (choice === 'review') setReviewing(true);
      else notify('good', t('draftSaved'));
    },
  });
  const busy = form.busy || waiting;
  const reportUnsaved = useContext(UnsavedContext);
  useEffect(() => reportUnsaved(form.changed), [reportUnsaved, form.changed]);

  function takeTheirs(): void {
    form.set(initial());
    revision.rebase(latest);
  }

  return (
    <>
      <Form form={form}>
        <p className="muted small key-hint">{t('keysHint')}</p>
        <div className="stack" onKeyDown={(event) => moveByKey(event, () => busy || form.submit())}>
          {children(form)}
          <TextArea {...form.field('comment')} label={t('comment')} optional />
        </div>
        <ActionBar>
          {form.notice && (
            <div className="draft-conflict">
              <Notice tone="warning">
                <div className="row apart wrap">
                  <p>{saving('mergedTheirs')}</p>
                  <Button onClick={takeTheirs}>{t('takeTheirs')}</Button>
                </div>
              </Notice>
            </div>
          )}
          <Button type="submit" variant={mayPublish ? 'plain' : 'primary'} busy={busy}>
            {t('saveDraft')}
          </Button>
          {mayPublish && (
            <Button variant="primary" busy={busy} onClick={() => form.submit('review')}>
              {t('review')}
            </Button>
          )}
          <NextSample sheet={sheet} compact />
        </ActionBar>
      </Form>
      {reviewing && (
        <ReviewDialog sample={sample} stage={stage} onClose={() => setReviewing(false)} />
      )}
    </>
  );
}

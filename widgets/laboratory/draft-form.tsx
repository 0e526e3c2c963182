import { useState, type ReactElement, type ReactNode } from 'react';
import type { Call, InputOf } from '../../src/contract/kit';
import type { Sample } from '../../src/contract/sample';
import type { ResultStage } from '../../src/domain/results';
import { Form, useAccess, useForm, useSend, type FormState } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { useNotify } from '../../src/ui/toasts';
import { moveByKey } from './keyboard';
import { messages } from './messages';
import { ReviewDialog } from './review-dialog';

interface DraftFormProps<Values> {
  sample: Sample;
  stage: ResultStage;
  /** The call that saves the draft. */
  call: Call;
  initial: () => Values;
  toInput: (values: Values) => object;
  /** Holds saving back, while a photo is on its way. */
  waiting?: boolean;
  /** Shown outside the form, since browsers do not submit one form from inside another. */
  dialog?: (form: FormState<Values>) => ReactNode;
  children: (form: FormState<Values>) => ReactNode;
}

/** What both stages' forms share: moving by keyboard, the comment, saving and the review. */
export function DraftForm<Values extends { comment: string }>(
  props: DraftFormProps<Values>,
): ReactElement {
  const { sample, stage, call, initial, toInput, waiting, dialog, children } = props;
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const mayPublish = useAccess().can('manageLab');
  const [reviewing, setReviewing] = useState(false);
  const form = useForm<Values, InputOf<Call>>({
    initial,
    struct: call.request,
    toInput: (values) => ({ sampleId: sample._id, comment: values.comment, ...toInput(values) }),
    async onSubmit(input, choice) {
      await send(call, input);
      if (choice === 'review') setReviewing(true);
      else notify('good', t('draftSaved'));
    },
  });
  const busy = form.busy || waiting;

  return (
    <>
      <Form form={form}>
        <p className="muted small key-hint">{t('keysHint')}</p>
        <div className="stack" onKeyDown={(event) => moveByKey(event, () => busy || form.submit())}>
          {children(form)}
          <TextArea {...form.field('comment')} label={t('comment')} optional />
        </div>
        <ActionBar>
          <Button type="submit" variant={mayPublish ? 'plain' : 'primary'} busy={busy}>
            {t('saveDraft')}
          </Button>
          {mayPublish && (
            <Button variant="primary" busy={busy} onClick={() => form.submit('review')}>
              {t('review')}
            </Button>
          )}
        </ActionBar>
      </Form>
      {dialog?.(form)}
      {reviewing && (
        <ReviewDialog sample={sample} stage={stage} onClose={() => setReviewing(false)} />
      )}
    </>
  );
}

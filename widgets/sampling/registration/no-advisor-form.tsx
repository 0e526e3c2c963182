import { useState, type ReactElement, type ReactNode } from 'react';
import { registerWithoutAdvisor } from '../../../src/contract/sampling/registration';
import type { Sample } from '../../../src/contract/sampling/sample';
import { newId } from '../../../src/domain/ids';
import { MAX_REGISTERED_AT_ONCE } from '../../../src/domain/samples';
import { kitWords } from '../../../src/i18n/kits';
import { sampleWords } from '../../../src/i18n/samples';
import { CropField } from '../../../src/parts/crop-field';
import { DraftStatus } from '../../../src/parts/draft-status';
import { usePostalCode } from '../../../src/parts/samples/use-postal-code';
import {
  draftedValues,
  Form,
  useForm,
  useFormDraft,
  useOutbox,
  useSend,
  type FormDraft,
} from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { TextField } from '../../../src/ui/fields';
import { Plus, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { SubmitBar } from '../../../src/ui/submit-bar';
import { messages } from '../messages';
import { BagCodes } from './bag-codes';
import type { Bag, BagValues } from './drafts';

interface NoAdvisorFormProps {
  clientId: string;
  draft: FormDraft<BagValues>;
  children: ReactNode;
}

const blankBag = (): Bag => ({ _id: newId(), name: '', cropName: '' });

/** The server makes the codes that go on the bags, so this alone of field work cannot wait in the outbox. */
export function NoAdvisorForm({ clientId, draft, children }: NoAdvisorFormProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const k = useMessages(kitWords);
  const send = useSend();
  const [registered, setRegistered] = useState<Sample[] | null>(null);
  const form = useForm({
    initial: () => draftedValues(draft) ?? { postalCode: '', samples: [blankBag()] },
    struct: registerWithoutAdvisor.request,
    toInput: (values) => ({ ...values, client: clientId }),
    guarded: false,
    async onSubmit(input): Promise<void> {
      const reply = await send(registerWithoutAdvisor, input);
      await kept.discard();
      setRegistered(reply.samples);
    },
  });
  const kept = useFormDraft(draft, form);
  const isOffline = Boolean(useOutbox(({ unreachable }) => unreachable));
  usePostalCode(clientId, (postalCode) => form.values.postalCode || form.set({ postalCode }));

  const { samples } = form.values;
  const change = (bag: Bag, changes: Partial<Bag>): void =>
    form.set({ samples: samples.map((other) => (other === bag ? { ...bag, ...changes } : other)) });

  if (registered) return <BagCodes samples={registered} />;
  return (
    <Form form={form} page="narrow">
      {children}
      <Section title={k('samples', { count: samples.length })}>
        <p className="muted small">{t('noAdvisorText')}</p>
        {isOffline && <Notice tone="warning">{t('codesNeedSignal')}</Notice>}
        <TextField
          {...form.field('postalCode')}
          label={k('postalCode')}
          autoComplete="postal-code"
        />
        <ol className="divided">
          {samples.map((bag, index) => (
            <li key={bag._id} className="bag row">
              <div className="columns grow">
                <TextField
                  label={t('nameOf', { number: index + 1 })}
                  value={bag.name}
                  error={form.errorAt(`samples.${index}.name`)}
                  onChange={(name) => change(bag, { name })}
                />
                <CropField
                  label={s('crop')}
                  value={bag.cropName}
                  error={form.errorAt(`samples.${index}.cropName`)}
                  onChange={(cropName) => change(bag, { cropName })}
                />
              </div>
              <IconButton
                icon={Trash2}
                label={t('removeSample', { number: index + 1 })}
                onClick={() => form.set({ samples: samples.filter((other) => other !== bag) })}
              />
            </li>
          ))}
        </ol>
        {form.errorAt('samples') && <Notice tone="danger">{t('atLeastOne')}</Notice>}
        <Button
          icon={Plus}
          disabled={samples.length >= MAX_REGISTERED_AT_ONCE}
          onClick={() => form.set({ samples: [...samples, blankBag()] })}
        >
          {t('addSample')}
        </Button>
      </Section>
      <SubmitBar label={t('register')} busy={form.busy}>
        <DraftStatus draft={draft} />
      </SubmitBar>
    </Form>
  );
}

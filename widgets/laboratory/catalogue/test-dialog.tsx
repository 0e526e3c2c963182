import { useState, type ReactElement } from 'react';
import {
  addLabTests,
  newTest,
  updateLabTest,
  type LabTest,
} from '../../../src/contract/laboratory/catalogue';
import { newId } from '../../../src/domain/ids';
import { entryKey } from '../../../src/domain/readings/identity';
import { resultWords } from '../../../src/i18n/results';
import { CropField } from '../../../src/parts/crop-field';
import {
  FormDialog,
  useKeptForm,
  useRevision,
  useSend,
  type FormState,
} from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { NumberField } from '../../../src/ui/fields';
import { Plus, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { changed } from '../rows';
import { TestIdentityFields } from './identity-fields';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { inputOf, testOf, valuesOf, type TestValues } from './values';

const ENDS = ['low', 'high'] as const;

function CropRanges({ form }: { form: FormState<TestValues> }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { cropRanges } = form.values;
  return (
    <>
      {cropRanges.map((range, index) => {
        const field = (key: keyof typeof range) => ({
          value: range[key],
          error: form.errorAt(`cropRanges.${index}.${key}`),
          onChange: (text: string) =>
            form.set({ cropRanges: changed(cropRanges, index, { [key]: text }) }),
        });
        return (
          <div
            key={index}
            className="plate-row"
            role="group"
            aria-label={t('cropRange', { number: index + 1 })}
          >
            <CropField
              {...field('crop')}
              label={r('crop')}
              error={field('crop').error ?? form.errorAt('cropRanges')}
            />
            {ENDS.map((end) => (
              <NumberField key={end} {...field(end)} label={t(end)} />
            ))}
            <IconButton
              icon={Trash2}
              label={t('removeCropRange')}
              onClick={() => form.set({ cropRanges: cropRanges.toSpliced(index, 1) })}
            />
          </div>
        );
      })}
      <div className="row">
        <Button
          icon={Plus}
          onClick={() => form.set({ cropRanges: [...cropRanges, { crop: '', low: '', high: '' }] })}
        >
          {t('addCropRange')}
        </Button>
      </div>
    </>
  );
}

interface TestDialogProps {
  laboratoryId: string;
  catalogue: readonly LabTest[];
  /** Absent for a new test. */
  test?: LabTest;
  onClose: () => void;
}

export function TestDialog({
  laboratoryId,
  catalogue,
  test,
  onClose,
}: TestDialogProps): ReactElement {
  const t = useMessages(messages);
  const labelOf = useTestLabel();
  const send = useSend();
  const [_id, setId] = useState(() => test?._id ?? newId());
  const revision = useRevision(test?.revision);
  const others = catalogue.filter((other) => other._id !== _id).map(entryKey);
  const form = useKeptForm({
    keptAs: ['test', test?._id ?? laboratoryId],
    sendsUnder: [_id, setId],
    revision,
    initial: () => valuesOf(test),
    struct: newTest,
    toInput: (values) => ({ ...inputOf(values), _id }),
    rules: (values) => ({ test: others.includes(entryKey(testOf(values))) && 'repeated' }),
    onCorrect: (input) => send(updateLabTest, { ...input, _id }).then(onClose),
    async onSubmit(input) {
      if (test) await send(updateLabTest, { ...input, _id, revision: revision.base });
      else await send(addLabTests, { laboratoryId, tests: [input] }, _id);
      onClose();
    },
  });
  return (
    <FormDialog title={test ? labelOf(test) : t('addOwnTest')} form={form} onClose={onClose}>
      <TestIdentityFields form={form} />
      <div className="columns pair">
        {ENDS.map((end) => (
          <NumberField key={end} {...form.field(end)} label={t(end)} optional />
        ))}
      </div>
      <p className="muted small">{t('rangesHint')}</p>
      <CropRanges form={form} />
    </FormDialog>
  );
}

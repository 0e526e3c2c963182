import type { ReactElement } from 'react';
import { newTest, type LabTest } from '../../../src/contract/laboratory/catalogue';
import type { Test } from '../../../src/domain/readings/reading';
import { FormDialog, useKeptForm, type FormState } from '../../../src/runtime';
import { SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { TestIdentityFields } from '../catalogue/identity-fields';
import { useTestLabel } from '../../../src/parts/results/use-test-label';
import { inputOf, testOf, valuesOf, type TestValues } from '../catalogue/values';
import { messages } from '../messages';

interface AddTestDialogProps {
  sampleId: string;
  /** The catalogue's tests that the worksheet does not show. */
  offered: readonly LabTest[];
  isTaken: (test: Test) => boolean;
  onAdd: (test: Test) => void;
  onClose: () => void;
}

/** Adds a row to one sample's worksheet, and nothing to the catalogue. */
export function AddTestDialog({
  sampleId,
  offered,
  isTaken,
  onAdd,
  onClose,
}: AddTestDialogProps): ReactElement {
  const t = useMessages(messages);
  const labelOf = useTestLabel();

  function add(test: Test | undefined): void {
    if (test) onAdd(test);
    onClose();
  }
  const form: FormState<TestValues> = useKeptForm({
    keptAs: ['added-test', sampleId],
    initial: () => valuesOf(undefined),
    struct: newTest,
    toInput: (values) => ({ ...inputOf(values), _id: undefined }),
    rules: (values) => ({ test: isTaken(testOf(values)) && 'repeated' }),
    onSubmit: async () => add(testOf(form.values)),
  });
  return (
    <FormDialog title={t('addTest')} form={form} onClose={onClose}>
      {offered.length > 0 && (
        <SelectField
          label={t('fromCatalogue')}
          hint={t('orDescribe')}
          value=""
          options={offered.map((test) => ({ value: test._id, label: labelOf(test) }))}
          onChange={(id) => add(offered.find(({ _id }) => _id === id))}
        />
      )}
      <TestIdentityFields form={form} />
    </FormDialog>
  );
}

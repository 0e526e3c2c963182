import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { setSamplePackage, updateSampleInfo } from '../../../src/contract/sampling/sample-changes';
import {
  fieldsNeededBy,
  materialsFor,
  type AnalysisType,
  type PlantPart,
} from '../../../src/domain/samples';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import {
  AnalysisField,
  NO_PACKAGE,
  PackageField,
  PlantPartField,
} from '../../../src/parts/samples/type-fields';
import { usePackages } from '../../../src/parts/samples/use-packages';
import { FormDialog, useAccess, useForm, useRuntime, useSend } from '../../../src/runtime';
import { optionsOf, SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

export function UpdateDialog(props: { sample: Sample; onClose: () => void }): ReactElement {
  const { sample, onClose } = props;
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const packages = usePackages(sample.client._id).data?.packages ?? [];
  const materials = materialsFor(sample.sampleType, useAccess().holds('sampling_hide_sample_type'));
  const initial = {
    sampleId: sample._id,
    tracingstatus: sample.tracingStatus as AnalysisType | '',
    sampleType: sample.sampleType,
    vegetableType: (sample.vegetableType ?? '') as PlantPart | '',
    packageId: sample.package?._id ?? NO_PACKAGE,
  };
  const hasPlant = ({ sampleType }: typeof initial): boolean =>
    fieldsNeededBy(sampleType).includes('vegetableType');

  const form = useForm({
    initial,
    struct: updateSampleInfo.request,
    toInput: ({ packageId, ...values }) => values,
    rules: (values) => ({ vegetableType: hasPlant(values) && !values.vegetableType && 'required' }),
    guarded: false,
    async onSubmit(input) {
      const packageId: string = form.values.packageId;
      await send(updateSampleInfo, input);
      if (packageId !== initial.packageId) {
        const pckageId = packageId === NO_PACKAGE ? undefined : packageId;
        await send(setSamplePackage, { sampleId: sample._id, pckageId });
      }
      emit({ type: 'saved', kind: 'sample', id: sample._id });
      notify('good', t('updated'));
      onClose();
    },
  });

  return (
    <FormDialog title={t('updateTitle')} form={form} onClose={onClose}>
      <AnalysisField {...form.field('tracingstatus')} />
      {materials.length > 1 && (
        <SelectField
          {...form.field('sampleType')}
          label={s('material')}
          options={optionsOf(materials, (key) => word(`material.${key}`))}
        />
      )}
      {hasPlant(form.values) && <PlantPartField {...form.field('vegetableType')} />}
      {sample.status === 'VALIDATED' && packages.length > 0 && (
        <PackageField
          {...form.field('packageId')}
          packages={packages}
          crop={sample.cropCycle?.crop.cropName}
        />
      )}
    </FormDialog>
  );
}

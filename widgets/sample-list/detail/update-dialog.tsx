import type { ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { setSamplePackage, updateSampleInfo } from '../../../src/contract/sampling/sample-changes';
import { baseFor } from '../../../src/contract/toolkit';
import { localDay, localNoon } from '../../../src/domain/dates';
import { depthToTyped, isDepthOrBlank, parseDepth } from '../../../src/domain/readings/depth';
import { depthOf } from '../../../src/domain/readings/sample-depth';
import {
  fieldsNeededBy,
  materialsFor,
  type AnalysisType,
  type PlantPart,
} from '../../../src/domain/samples';
import { materialWithPackage } from '../../../src/domain/sampling';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { DepthField } from '../../../src/parts/samples/depth-field';
import {
  AnalysisField,
  NO_PACKAGE,
  PackageField,
  PlantPartField,
} from '../../../src/parts/samples/type-fields';
import { packageNeeds, usePackages } from '../../../src/parts/samples/use-packages';
import {
  FormDialog,
  useAccess,
  useKeptForm,
  useRevision,
  useRuntime,
  useSend,
} from '../../../src/runtime';
import { DateField, optionsOf, SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

const valuesOf = (sample: Sample) => ({
  tracingstatus: sample.tracingStatus as AnalysisType | '',
  sampleType: sample.sampleType,
  vegetableType: (sample.vegetableType ?? '') as PlantPart | '',
  day: sample.dateTaken ? localDay(new Date(sample.dateTaken)) : '',
  depth: depthToTyped(depthOf(sample.depthTop, sample.depth)),
  packageId: sample.package?._id ?? NO_PACKAGE,
});

const hasPlant = ({ sampleType }: Pick<Sample, 'sampleType'>): boolean =>
  fieldsNeededBy(sampleType).includes('vegetableType');

export function UpdateDialog(props: { sample: Sample; onClose: () => void }): ReactElement {
  const { sample, onClose } = props;
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const notify = useNotify();
  const send = useSend();
  const { emit } = useRuntime();
  const packages = usePackages(sample.client._id).data?.packages ?? [];
  const soilOnly = useAccess().holds('sampling_hide_sample_type');
  const revision = useRevision(baseFor(updateSampleInfo, sample));
  const initial = valuesOf(sample);

  const form = useKeptForm({
    keptAs: ['sample-details', sample._id],
    revision,
    initial,
    struct: updateSampleInfo.request,
    toInput: ({ packageId, day, ...values }) => ({
      ...values,
      // A depth of 0 takes it away.
      depth: parseDepth(values.depth)?.bottom ?? (initial.depth ? 0 : undefined),
      depthTop: parseDepth(values.depth)?.top,
      sampleId: sample._id,
      // A day that was not changed keeps its time.
      dateTaken: day === initial.day ? undefined : localNoon(day),
      base: revision.base,
    }),
    rules: (values) => ({
      depth: !isDepthOrBlank(values.depth) && 'not_a_depth',
      vegetableType: hasPlant(values) && !values.vegetableType && 'required',
      dateTaken: initial.day && !values.day ? 'required' : values.day > localDay() && 'in_future',
    }),
    guarded: false,
    async onSubmit(input) {
      const packageId: string = form.values.packageId;
      const updated = await send(updateSampleInfo, input);
      if (packageId !== initial.packageId) {
        // If the package is refused, saving again must not meet this change as someone else's.
        const base = baseFor(updateSampleInfo, updated.sample);
        if (base) revision.rebase(base);
        const pckageId = packageId === NO_PACKAGE ? undefined : packageId;
        await send(setSamplePackage, { sampleId: sample._id, pckageId });
      }
      emit({ type: 'saved', kind: 'sample', id: sample._id });
      notify('good', t('updated'));
      onClose();
    },
  });

  const neededBy = (packageId: string) =>
    packageId === initial.packageId
      ? null
      : materialWithPackage(
          { ...sample, vegetableType: null },
          packageNeeds(packages, packageId),
          soilOnly,
        );

  function choosePackage(packageId: string): void {
    const { sampleType = form.values.sampleType, vegetableType } = neededBy(packageId) ?? {};
    form.set({ packageId, sampleType, vegetableType: vegetableType ?? form.values.vegetableType });
  }

  const materials = neededBy(form.values.packageId)
    ? [form.values.sampleType]
    : materialsFor(sample.sampleType, soilOnly);
  return (
    <FormDialog title={t('updateTitle')} form={form} onClose={onClose}>
      <AnalysisField {...form.field('tracingstatus')} />
      {sample.dateTaken && !sample.part && (
        <DateField {...form.field('day', 'dateTaken')} label={s('date')} />
      )}
      {sample.soilArea && <DepthField {...form.field('depth')} optional />}
      {sample.status === 'VALIDATED' && packages.length > 0 && (
        <PackageField
          {...form.field('packageId')}
          packages={packages}
          crop={sample.cropCycle?.crop.cropName}
          onChange={choosePackage}
        />
      )}
      {materialsFor(sample.sampleType, soilOnly).length > 1 && (
        <SelectField
          {...form.field('sampleType')}
          label={s('material')}
          options={optionsOf(materials, (key) => word(`material.${key}`))}
        />
      )}
      {hasPlant(form.values) && <PlantPartField {...form.field('vegetableType')} />}
    </FormDialog>
  );
}

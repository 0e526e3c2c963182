import type { ReactElement } from 'react';
import type { AnalysisPackage } from '../../src/contract/kits';
import {
  ANALYSIS_TYPES,
  FIELD_SAMPLE_TYPES,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
} from '../../src/domain/samples';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useAccess, type FormState } from '../../src/runtime';
import {
  CheckField,
  ChoiceField,
  DateField,
  optionsOf,
  SelectField,
  TextArea,
} from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { NO_PACKAGE, type SampleDetails } from './draft';
import { messages } from './messages';

interface DetailsSectionProps {
  form: FormState<SampleDetails>;
  packages: readonly AnalysisPackage[];
}

export function DetailsSection({ form, packages }: DetailsSectionProps): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const { holds } = useAccess();
  const soilOnly = holds('sampling_hide_sample_type');
  const hasPackage = packages.some(({ _id }) => _id === form.values.packageId);
  const packageOptions = packages.map(({ _id, name }) => ({ value: _id, label: name }));
  if (holds('not_package_in_sampling'))
    packageOptions.push({ value: NO_PACKAGE, label: t('noPackage') });

  function choosePackage(packageId: string): void {
    const chosen = packages.find(({ _id }) => _id === packageId);
    const sampleType = chosen?.isPlantTissue && !soilOnly ? 'MAS_VEGETABLE' : 'CLASSIC';
    form.set({ packageId, sampleType, vegetableType: chosen?.value.vegetalSampleType ?? '' });
  }

  return (
    <Section title={t('details')}>
      <ChoiceField
        {...form.field('tracingStatus')}
        label={t('analysis')}
        options={optionsOf(ANALYSIS_TYPES, (key) => word(`analysis.${key}`))}
      />
      <div className="columns">
        <DateField {...form.field('day', 'dateTaken')} label={t('date')} />
        <SelectField
          {...form.field('phenologicalStage')}
          label={t('stage')}
          options={optionsOf(PHENOLOGICAL_STAGES, (key) => word(`stage.${key}`))}
        />
        {packages.length > 0 && (
          <SelectField
            {...form.field('packageId')}
            label={t('package')}
            options={packageOptions}
            onChange={choosePackage}
          />
        )}
        {!soilOnly && !hasPackage && (
          <SelectField
            {...form.field('sampleType')}
            label={t('material')}
            options={optionsOf(FIELD_SAMPLE_TYPES, (key) => word(`material.${key}`))}
          />
        )}
        {form.values.sampleType === 'MAS_VEGETABLE' && (
          <SelectField
            {...form.field('vegetableType')}
            label={t('plantPart')}
            options={optionsOf(PLANT_PARTS, (key) => word(`plantPart.${key}`))}
          />
        )}
      </div>
      <CheckField {...form.field('isSickPlot')} label={t('sickPlot')} />
      <TextArea {...form.field('description')} label={t('description')} optional />
    </Section>
  );
}

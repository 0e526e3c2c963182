import type { ReactElement } from 'react';
import type { AnalysisPackage } from '../../src/contract/sampling/kits';
import { FIELD_SAMPLE_TYPES, PHENOLOGICAL_STAGES } from '../../src/domain/samples';
import { materialOf } from '../../src/domain/sampling';
import { sampleWords } from '../../src/i18n/samples';
import { vocabulary } from '../../src/i18n/vocabulary';
import { DepthField } from '../../src/parts/samples/depth-field';
import { AnalysisField, PackageField, PlantPartField } from '../../src/parts/samples/type-fields';
import { packageNeeds } from '../../src/parts/samples/use-packages';
import { useAccess, type FormState } from '../../src/runtime';
import { CheckField, DateField, optionsOf, SelectField, TextArea } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import type { SampleDetails } from './draft';
import { messages } from './messages';

interface DetailsSectionProps {
  form: FormState<SampleDetails>;
  packages: readonly AnalysisPackage[];
  crop: string | undefined;
  defaultDay: string;
}

export function DetailsSection({
  form,
  packages,
  crop,
  defaultDay,
}: DetailsSectionProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const soilOnly = useAccess().holds('sampling_hide_sample_type');
  const hasPackage = packages.some(({ _id }) => _id === form.values.packageId);

  function choosePackage(packageId: string): void {
    const chosen = packageNeeds(packages, packageId);
    const { sampleType, vegetableType } = materialOf({}, chosen, soilOnly);
    form.set({ packageId, sampleType, vegetableType: vegetableType ?? '' });
  }

  return (
    <Section title={t('details')}>
      <AnalysisField {...form.field('tracingStatus')} />
      <div className="columns">
        <DateField
          {...form.field('day', 'dateTaken')}
          value={form.values.day ?? defaultDay}
          label={s('date')}
        />
        <SelectField
          {...form.field('phenologicalStage')}
          label={s('stage')}
          options={optionsOf(PHENOLOGICAL_STAGES, (key) => word(`stage.${key}`))}
        />
        {packages.length > 0 && (
          <PackageField
            {...form.field('packageId')}
            packages={packages}
            crop={crop}
            onChange={choosePackage}
          />
        )}
        {!soilOnly && !hasPackage && (
          <SelectField
            {...form.field('sampleType')}
            label={s('material')}
            options={optionsOf(FIELD_SAMPLE_TYPES, (key) => word(`material.${key}`))}
          />
        )}
        {form.values.sampleType === 'MAS_VEGETABLE' && (
          <PlantPartField {...form.field('vegetableType')} />
        )}
        <DepthField {...form.field('depth')} optional />
      </div>
      <CheckField {...form.field('isSickPlot')} label={s('sickPlot')} />
      <TextArea {...form.field('description')} label={s('description')} optional />
    </Section>
  );
}

import type { ReactElement } from 'react';
import {
  COMPOSITIONS,
  fieldsNeededBy,
  type MaterialField,
  type SampleType,
} from '../../../src/domain/samples';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { CropField } from '../../../src/parts/crop-field';
import { AnalysisField, PlantPartField } from '../../../src/parts/samples/type-fields';
import type { FormState } from '../../../src/runtime';
import { CheckField, ChoiceField, optionsOf, TextArea, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { messages } from '../messages';
import type { MaterialValues } from './drafts';

interface MaterialFieldsProps {
  form: FormState<MaterialValues>;
  type: SampleType;
}

const TEXTS = ['brandName', 'activeIngredient', 'usedFor'] as const;

export function MaterialFields({ form, type }: MaterialFieldsProps): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const needs = (field: MaterialField): boolean => fieldsNeededBy(type).includes(field);
  return (
    <Section title={t('details')}>
      <TextField {...form.field('fieldName')} label={t('sampleName')} autoComplete="off" />
      <AnalysisField {...form.field('tracingStatus')} />
      {needs('composition') && (
        <ChoiceField
          {...form.field('composition')}
          label={s('composition')}
          options={optionsOf(COMPOSITIONS, (key) => word(`composition.${key}`))}
        />
      )}
      {needs('vegetableType') && <PlantPartField {...form.field('vegetableType')} />}
      {TEXTS.filter(needs).map((key) => (
        <TextField key={key} {...form.field(key)} label={s(key)} />
      ))}
      {!needs('cropName') && <CheckField {...form.field('withCrop')} label={t('withCrop')} />}
      {(needs('cropName') || form.values.withCrop) && (
        <CropField {...form.field('cropName')} label={s('crop')} />
      )}
      <TextArea {...form.field('notes')} label={s('description')} />
    </Section>
  );
}

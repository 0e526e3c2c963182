import type { ReactElement } from 'react';
import { PROJECT_TYPES, variantsFor, type ProjectType } from '../../src/domain/projects';
import { PHENOLOGICAL_STAGES } from '../../src/domain/samples';
import { vocabulary } from '../../src/i18n/vocabulary';
import { CropField } from '../../src/parts/crop-field';
import type { FormState } from '../../src/runtime';
import { ChoiceField, optionsOf, SelectField, TextArea, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import type { DesignValues } from './design-values';
import { messages } from './messages';

export function DesignSection({
  form,
  fixed,
}: {
  form: FormState<DesignValues>;
  fixed: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const { projectType, variant } = form.values;
  const chooseType = (type: ProjectType): void =>
    form.set({
      projectType: type,
      variant: variantsFor(type).find((offered) => offered === variant) ?? '',
    });
  return (
    <Section title={t('project')}>
      <div className="columns">
        <TextField {...form.field('name')} label={t('name')} />
        <SelectField
          {...form.field('projectType')}
          label={t('type')}
          disabled={fixed}
          options={optionsOf(PROJECT_TYPES, (key) => t(`type.${key}`))}
          onChange={chooseType}
        />
        <CropField {...form.field('crop')} label={t('crop')} disabled={fixed} />
        {projectType !== 'PRODUCT_SETUP' && (
          <SelectField
            {...form.field('phenologicalStage')}
            label={t('stage')}
            disabled={fixed}
            options={optionsOf(PHENOLOGICAL_STAGES, (key) => word(`stage.${key}`))}
          />
        )}
      </div>
      <ChoiceField
        {...form.field('variant')}
        label={t('variant')}
        disabled={fixed}
        options={optionsOf(variantsFor(projectType), (key) => t(`variant.${key}`))}
      />
      <TextArea {...form.field('description')} label={t('description')} optional />
    </Section>
  );
}

import type { ReactElement } from 'react';
import { IRRIGATIONS, PROPAGATIONS, SHADES } from '../../src/domain/crop-cycles';
import { CropField } from '../../src/parts/crops';
import type { FormState } from '../../src/runtime';
import { DateField, optionsOf, SelectField, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';
import type { CycleValues } from './values';

export function CropSection({ form }: { form: FormState<CycleValues> }): ReactElement {
  const t = useMessages(messages);
  return (
    <>
      <Section title={t('cycle')}>
        <div className="columns">
          <CropField {...form.field('cropCycle')} label={t('crop')} />
          <TextField {...form.field('variety')} label={t('variety')} optional />
        </div>
        <div className="columns pair">
          <DateField {...form.field('startDate')} label={t('startDate')} />
          <DateField {...form.field('endDate')} label={t('endDate')} />
        </div>
      </Section>
      <Section title={t('growing')}>
        <div className="columns">
          <SelectField
            {...form.field('irrigation')}
            label={t('irrigation')}
            optional
            options={optionsOf(IRRIGATIONS, (key) => t(`irrigation.${key}`))}
          />
          <SelectField
            {...form.field('shadow')}
            label={t('shade')}
            optional
            options={optionsOf(SHADES, (key) => t(`shade.${key}`))}
          />
          <SelectField
            {...form.field('management_2')}
            label={t('propagation')}
            optional
            options={optionsOf(PROPAGATIONS, (key) => t(`propagation.${key}`))}
          />
        </div>
      </Section>
    </>
  );
}

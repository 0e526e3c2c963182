import type { ReactElement } from 'react';
import { DOSE_UNITS } from '../../src/domain/proposals';
import { COMPOSITIONS } from '../../src/domain/samples';
import { landUnit } from '../../src/i18n/measures';
import { optionsOf, SelectField, TextField } from '../../src/ui/fields';
import { PerLandField } from '../../src/ui/fields/per-land';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { EntryForm } from './use-entry-form';

export function AppliedFields({ form }: { form: EntryForm }): ReactElement {
  const t = useMessages(messages);
  const land = landUnit(useFormat());
  return (
    <div className="columns">
      <TextField {...form.field('product', 'applied.product')} label={t('product')} optional />
      <div className="columns pair">
        <PerLandField
          amount="dose"
          {...form.field('dose', 'applied.dose')}
          label={t('dose')}
          optional
        />
        <SelectField
          {...form.field('composition', 'applied.composition')}
          label={t('doseUnit')}
          options={optionsOf(COMPOSITIONS, (key) => `${DOSE_UNITS[key]}/${land}`)}
        />
      </div>
    </div>
  );
}

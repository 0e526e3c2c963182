import type { ReactElement } from 'react';
import { PRODUCT_TYPES } from '../../src/contract/advice/project';
import { landUnit } from '../../src/i18n/measures';
import { vocabulary } from '../../src/i18n/vocabulary';
import type { FormState } from '../../src/runtime';
import { ChoiceField, optionsOf, TextField } from '../../src/ui/fields';
import { PerLandField } from '../../src/ui/fields/per-land';
import { useFormat, useMessages } from '../../src/ui/language';
import type { ProjectProduct } from './design-values';
import { messages } from './messages';

export const BLANK_PRODUCT = {
  name: '',
  doses: '',
  type: '' as ProjectProduct['type'] | '',
  activeIngredient: '',
  target: '',
};

export function ProductFields({
  field,
}: Pick<FormState<typeof BLANK_PRODUCT>, 'field'>): ReactElement {
  const t = useMessages(messages);
  const land = landUnit(useFormat());
  const word = useMessages(vocabulary);
  const types = optionsOf(PRODUCT_TYPES, (type) =>
    word(type === 'Liquid' ? 'composition.LIQUID' : 'composition.SOLID'),
  );
  return (
    <>
      <div className="columns pair">
        <TextField {...field('name')} label={t('productName')} />
        <PerLandField amount="dose" {...field('doses')} label={t('doses', { land })} />
      </div>
      <ChoiceField {...field('type')} label={t('productType')} options={types} />
      <TextField {...field('activeIngredient')} label={t('activeIngredient')} />
      <TextField {...field('target')} label={t('productTarget')} />
    </>
  );
}

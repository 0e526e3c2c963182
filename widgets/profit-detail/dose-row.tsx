import type { ReactElement } from 'react';
import type { Product } from '../../src/contract/advice/products';
import { DOSE_UNITS, WEEKS_A_MONTH } from '../../src/domain/proposals';
import { landUnit } from '../../src/i18n/measures';
import type { Bound } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { optionsOf, SelectField, type Option } from '../../src/ui/fields';
import { PerLandField } from '../../src/ui/fields/per-land';
import { Trash2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import type { DoseEntry } from './dose-values';
import { messages } from './messages';

interface DoseRowProps {
  number: number;
  months: number;
  catalogue: readonly Product[];
  field: (key: keyof DoseEntry) => Bound<string>;
  onRemove: () => void;
}

function upTo(last: number): Option[] {
  return optionsOf(
    Array.from({ length: last }, (_, index) => String(index + 1)),
    String,
  );
}

export function DoseRow({
  number,
  months,
  catalogue,
  field,
  onRemove,
}: DoseRowProps): ReactElement {
  const t = useMessages(messages);
  const land = landUnit(useFormat());
  const chosen = catalogue.find(({ _id }) => _id === field('productId').value);
  const products = catalogue
    .filter((product) => !product.archived || product === chosen)
    .map(({ _id, name }) => ({ value: _id, label: name }));
  return (
    <li>
      <div className="dose-row" role="group" aria-label={t('doseNumber', { number })}>
        <SelectField {...field('productId')} label={t('product')} options={products} />
        <SelectField {...field('month')} label={t('month')} options={upTo(months)} />
        <SelectField {...field('week')} label={t('week')} options={upTo(WEEKS_A_MONTH)} />
        <PerLandField
          amount="dose"
          {...field('dose')}
          label={chosen ? `${DOSE_UNITS[chosen.composition]}/${land}` : t('dose')}
        />
        <IconButton icon={Trash2} label={t('removeDose', { number })} onClick={onRemove} />
      </div>
    </li>
  );
}

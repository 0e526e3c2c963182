import type { ReactElement } from 'react';
import type { Product } from '../../src/contract/advice/products';
import { DOSE_UNITS, WEEKS_A_MONTH } from '../../src/domain/proposals';
import type { Bound } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { NumberField, optionsOf, SelectField, type Option } from '../../src/ui/fields';
import { Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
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
        <NumberField
          {...field('dose')}
          label={chosen ? `${DOSE_UNITS[chosen.composition]}/Ha` : t('dose')}
        />
        <IconButton icon={Trash2} label={t('removeDose', { number })} onClick={onRemove} />
      </div>
    </li>
  );
}

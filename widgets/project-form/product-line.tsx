import type { ReactElement } from 'react';
import { DOSE_UNITS } from '../../src/domain/proposals';
import { common } from '../../src/i18n/common';
import { doseIn } from '../../src/i18n/measures';
import { IconButton } from '../../src/ui/button';
import { Trash2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import type { ProjectProduct } from './design-values';

interface ProductLineProps {
  product: ProjectProduct;
  onRemove?: () => void;
}

export function ProductLine({ product, onRemove }: ProductLineProps): ReactElement {
  const c = useMessages(common);
  const format = useFormat();
  const unit = DOSE_UNITS[product.type === 'Liquid' ? 'LIQUID' : 'SOLID'];
  return (
    <li className="row">
      <div className="grow">
        <strong>{product.name}</strong>
        <p className="muted small">
          {doseIn(format, product.doses, unit)} · {product.activeIngredient} · {product.target}
        </p>
      </div>
      {onRemove && (
        <IconButton icon={Trash2} label={c('remove', { name: product.name })} onClick={onRemove} />
      )}
    </li>
  );
}

import type { ReactElement } from 'react';
import { common } from '../../i18n/common';
import { X } from '../icons';
import { useMessages } from '../language';
import type { Option } from './field';

interface PickedChipsProps {
  picked: readonly Option[];
  /** Without it the chips cannot be removed. */
  onRemove?: (value: string) => void;
}

/** What has been picked so far from a long list. Pair it with a `ComboField` that adds. */
export function PickedChips({ picked, onRemove }: PickedChipsProps): ReactElement | null {
  const c = useMessages(common);
  if (picked.length === 0) return null;
  return (
    <div className="chips">
      {picked.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          className="chip"
          data-chosen
          disabled={!onRemove}
          aria-label={onRemove && c('remove', { name: label })}
          onClick={() => onRemove?.(value)}
        >
          <span className="grow">{label}</span>
          {onRemove && <X />}
        </button>
      ))}
    </div>
  );
}

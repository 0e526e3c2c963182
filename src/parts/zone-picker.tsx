import type { ReactElement } from 'react';
import { ComboField, PickedChips, type FieldProps, type Option } from '../ui/fields';
import { useFormat } from '../ui/language';

export interface Zone {
  _id: string;
  name: string;
  ha: number;
}

interface ZonePickerProps<Item> extends FieldProps<Item[]> {
  /** What the server found for the last search. */
  offered: readonly Item[];
  onSearch: (typed: string) => void;
}

/** Picks several of a client's areas, each once. */
export function ZonePicker<Item extends Zone>({
  value: picked,
  onChange,
  offered,
  ...combo
}: ZonePickerProps<Item>): ReactElement {
  const format = useFormat();
  const unpicked = offered.filter(({ _id }) => !picked.some((zone) => zone._id === _id));
  const optionOf = ({ _id, name, ha }: Zone): Option => ({
    value: _id,
    label: `${name} · ${format.hectares(ha)}`,
  });
  return (
    <div className="stack tight">
      <ComboField
        {...combo}
        value=""
        options={unpicked.map(optionOf)}
        onChange={(id) => onChange([...picked, ...unpicked.filter(({ _id }) => _id === id)])}
      />
      <PickedChips
        picked={picked.map(optionOf)}
        onRemove={
          combo.disabled ? undefined : (id) => onChange(picked.filter(({ _id }) => _id !== id))
        }
      />
    </div>
  );
}

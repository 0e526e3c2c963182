import { useState, type ReactElement } from 'react';
import { GRID_NAMES } from '../../formats/boundaries/grid-names';
import { ComboField, type FieldProps } from '../../ui/fields';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

const NAMED = GRID_NAMES.map(({ code, name }) => ({
  value: code,
  label: `${name} (${code})`,
  keywords: name.replace(/ \/ | (?=84)/g, ' ').replace('UTM', 'UTM zone zona'),
}));

/** A grid by its name, or any other by its EPSG code. */
export function GridField(field: Omit<FieldProps<string>, 'label'>): ReactElement {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const code = typed.trim().replace(/^(?:epsg)?[: ]*(\d{4,6})$/i, 'EPSG:$1');
  const isOther = /^EPSG:\d+$/.test(code) && !NAMED.some(({ value }) => value === code);
  const options = isOther ? [{ value: code, label: code, keywords: typed }, ...NAMED] : NAMED;
  return (
    <ComboField
      {...field}
      label={t('grid')}
      hint={t('gridHint')}
      options={options}
      onSearch={setTyped}
    />
  );
}

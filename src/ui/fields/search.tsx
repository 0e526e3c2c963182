import type { ReactElement } from 'react';
import { Search } from '../icons';
import type { FieldProps } from './field';

export function SearchField({ label, value, onChange }: FieldProps<string>): ReactElement {
  return (
    <div className="search">
      <Search />
      <input
        className="control"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

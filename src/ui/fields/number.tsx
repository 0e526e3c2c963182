import { useState, type ReactElement } from 'react';
import { withDecimalMark } from '../../domain/numbers';
import { useFormat } from '../language';
import { TextField, type TextFieldProps } from './text';

export function useDecimalMark(): string {
  return useFormat().number(0.5).charAt(1);
}

/**
 * Holds what was typed, which the contract reads: `type="number"` would drop a decimal comma. A
 * value that was not typed here is shown with the reader's decimal mark, and is held unchanged.
 */
export function NumberField({ value, onChange, ...props }: TextFieldProps): ReactElement {
  const mark = useDecimalMark();
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      inputMode="decimal"
      autoComplete="off"
      {...props}
      value={value === typed ? value : withDecimalMark(value, mark)}
      onChange={(text) => {
        setTyped(text);
        onChange(text);
      }}
    />
  );
}

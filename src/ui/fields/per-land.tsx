import { useState, type ReactElement } from 'react';
import { typedPerAcre, typedPerHectare, type LandAmount } from '../../domain/per-land';
import { useUnits } from '../language';
import { NumberField } from './number';
import type { TextFieldProps } from './text';

/** A price or a dose. Its value is always for a hectare, and those who choose acres type it for one. */
export function PerLandField({
  amount,
  ...field
}: TextFieldProps & { amount: LandAmount }): ReactElement {
  const units = useUnits();
  const [typed, setTyped] = useState('');
  if (units === 'metric') return <NumberField {...field} />;

  // A limit is for a hectare, so its message says what the amount comes to.
  const isConverted = typedPerAcre(amount, field.value) !== field.value;
  const isAsTyped = typedPerHectare(amount, typed) === field.value;
  function onChange(text: string): void {
    setTyped(text);
    field.onChange(typedPerHectare(amount, text));
  }
  return (
    <NumberField
      {...field}
      value={isAsTyped ? typed : typedPerAcre(amount, field.value)}
      onChange={onChange}
      error={field.error && isConverted ? `${field.error} (${field.value}/Ha)` : field.error}
    />
  );
}

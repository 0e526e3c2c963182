import { useState, type ReactElement } from 'react';
import { fromInches, toInches } from '../../domain/readings/depth-in-inches';
import { sampleWords } from '../../i18n/samples';
import { TextField, type FieldProps } from '../../ui/fields';
import { useMessages, useUnits } from '../../ui/language';

interface DepthFieldProps extends Omit<FieldProps<string>, 'label'> {
  /** Tells it from the other depths of its form. */
  number?: number;
}

/**
 * A depth in the reader's units. Its `value` is in centimetres whatever they are, so an untouched
 * depth never drifts, and a draft means the same after the units are changed.
 */
export function DepthField({ value, onChange, number, ...field }: DepthFieldProps): ReactElement {
  const units = useUnits();
  const name = useMessages(sampleWords)(`depth.${units}`);
  const label = number ? `${name} (${number})` : name;
  const [typed, setTyped] = useState('');
  if (units === 'metric')
    return <TextField {...field} {...{ label, value, onChange }} placeholder="0-20" />;
  return (
    <TextField
      {...field}
      label={label}
      placeholder="0-6"
      value={fromInches(typed) === value ? typed : toInches(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(fromInches(text));
      }}
    />
  );
}

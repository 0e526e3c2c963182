import type { ComponentProps, ReactElement } from 'react';
import { Field, type FieldProps } from './field';

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange' | 'className'>;
export type TextFieldProps = FieldProps<string> & InputProps;

export function TextField({
  label,
  hint,
  error,
  optional,
  hideLabel,
  onChange,
  ...input
}: TextFieldProps): ReactElement {
  return (
    <Field label={label} hint={hint} error={error} optional={optional} hideLabel={hideLabel}>
      {(control) => (
        <input {...control} {...input} onChange={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}

/** Holds a calendar date, or '' for none. */
export function DateField(props: TextFieldProps): ReactElement {
  return <TextField type="date" {...props} />;
}

export function TextArea({
  value,
  onChange,
  disabled,
  rows = 3,
  ...labelled
}: FieldProps<string> & { rows?: number }): ReactElement {
  return (
    <Field {...labelled}>
      {(control) => (
        <textarea
          {...control}
          rows={rows}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

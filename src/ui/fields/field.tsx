import { type ReactElement } from 'react';
import { common } from '../../i18n/common';
import { useMessages } from '../language';
import { useUniqueId } from '../use-unique-id';

export interface Labelled {
  label: string;
  hint?: string;
  error?: string;
  /** Says so beside the label. Fields are required unless they say otherwise. */
  optional?: boolean;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
}

/** The props of any field. `form.field(name)` supplies `value`, `onChange` and `error`. */
export interface FieldProps<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

/** Options for a domain enumeration, named by a translator. */
export function optionsOf<Value extends string>(
  values: readonly Value[],
  label: (value: Value) => string,
): Option<Value>[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export function LabelText({ label, optional }: Labelled): ReactElement {
  const c = useMessages(common);
  return (
    <>
      {label}
      {optional && <span className="muted"> ({c('optional')})</span>}
    </>
  );
}

export function FieldNote({ id, error, hint }: Labelled & { id: string }): ReactElement | null {
  if (!error && !hint) return null;
  return (
    <p id={id} className={error ? 'field-error' : 'field-hint'}>
      {error || hint}
    </p>
  );
}

/** A label and a note around one control. */
export function Field({
  children,
  ...labelled
}: Labelled & { children: (control: ControlProps) => ReactElement }): ReactElement {
  const id = useUniqueId();
  const { error, hint, hideLabel } = labelled;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        <LabelText {...labelled} />
      </label>
      {children({
        id,
        className: 'control',
        'aria-invalid': Boolean(error),
        'aria-describedby': error || hint ? `${id}-note` : undefined,
      })}
      <FieldNote {...labelled} id={`${id}-note`} />
    </div>
  );
}

import { type ReactElement } from 'react';
import { common } from '../../i18n/common';
import { Check } from '../icons';
import { useMessages } from '../language';
import { useUniqueId } from '../use-unique-id';
import { Field, FieldNote, LabelText, type FieldProps, type Labelled, type Option } from './field';

/** '' stands for no choice. */
export interface ChoiceProps<Value extends string> extends Omit<
  FieldProps<Value | ''>,
  'onChange'
> {
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>(
  props: ChoiceProps<Value> & { placeholder?: string },
): ReactElement {
  const { options, value, onChange, disabled, placeholder, ...labelled } = props;
  const c = useMessages(common);
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          {...control}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {(value === '' || labelled.optional || placeholder) && (
            <option value="">{placeholder ?? c('choose')}</option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ChipsProps<Value extends string> extends Labelled {
  type: 'radio' | 'checkbox';
  options: readonly Option<Value>[];
  chosen: readonly string[];
  onPick: (value: Value) => void;
  disabled?: boolean;
  /** Keeps the chips on one scrolling line. */
  scroll?: boolean;
}

function Chips<Value extends string>(props: ChipsProps<Value>): ReactElement {
  const { type, options, chosen, onPick, disabled, scroll, error, hint, hideLabel } = props;
  const id = useUniqueId();
  return (
    <fieldset
      className="field"
      disabled={disabled}
      aria-describedby={error || hint ? id : undefined}
    >
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>
        <LabelText {...props} />
      </legend>
      <div className={scroll ? 'chips scroll' : 'chips'}>
        {options.map(({ value, label }) => (
          <label key={value} className="chip" data-chosen={chosen.includes(value)}>
            {chosen.includes(value) && <Check />}
            {label}
            <input
              type={type}
              name={id}
              checked={chosen.includes(value)}
              aria-invalid={Boolean(error)}
              onChange={() => onPick(value)}
            />
          </label>
        ))}
      </div>
      <FieldNote {...props} id={id} />
    </fieldset>
  );
}

/** One of a few options, all in view. */
export function ChoiceField<Value extends string>({
  value,
  onChange,
  ...props
}: ChoiceProps<Value> & { scroll?: boolean }): ReactElement {
  return <Chips {...props} type="radio" chosen={[value]} onPick={onChange} />;
}

export function MultiChoiceField<Value extends string>({
  value: chosen,
  onChange,
  ...props
}: FieldProps<Value[]> & { options: readonly Option<Value>[] }): ReactElement {
  const toggle = (value: Value): void =>
    onChange(
      chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value],
    );
  return <Chips {...props} type="checkbox" chosen={chosen} onPick={toggle} />;
}

export function CheckField({
  label,
  hideLabel,
  value,
  onChange,
  disabled,
}: FieldProps<boolean>): ReactElement {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
    </label>
  );
}

import { useEffect, useRef, useState } from 'react';
import { ApiError } from '../client/api-error';
import { check, type Fault, type FaultReason, type Of } from '../contract/toolkit';
import { common } from '../i18n/common';
import { useFormat, useMessages } from '../ui/language';
import { useLatest } from '../ui/use-latest';
import { useNavigation } from './context';
import type { InputSource } from './form-input';
import { useAction, type Alert } from './use-action';

/** What `onSubmit` returns when it stopped to ask or to warn, so that the changes stay guarded. */
export const UNSAVED = Symbol('unsaved');

interface FormOptions<Values, Input> {
  initial: Values | (() => Values);
  /** A call's `request`, so that the form checks exactly what the server will. */
  struct: Of<Input>;
  /** Rules that only the screen knows, as a reason for each faulty path. */
  rules?: (values: Values) => Record<string, FaultReason | false | undefined>;
  /** A failure is reported and the values are kept. `choice` is what `submit` was given. */
  onSubmit: (input: Input, choice?: string) => Promise<unknown>;
  /** False where leaving loses nothing: a sign-in, a small dialog, a saved draft. */
  guarded?: boolean;
  alert?: Alert;
}

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error: string | undefined;
}

export interface FormState<Values> {
  values: Values;
  set: (changes: Partial<Values>) => void;
  /** A field's props. `path` is where the input has the value, if not under the same name. */
  field: <Key extends keyof Values & string>(key: Key, path?: string) => Bound<Values[Key]>;
  errorAt: (path: string) => string | undefined;
  /** For a form with several buttons, `choice` says which was pressed. */
  submit: (choice?: string) => void;
  busy: boolean;
  changed: boolean;
  /** Whether closing it now would lose what was typed. */
  hasUnsaved: boolean;
  /** Counts the submissions that faults have stopped. */
  refusals: number;
}

/** A form's values, checked live once it has been submitted. Leaving with changes asks first. */
export function useForm<Values extends object, Input, Given>(
  options: FormOptions<Values, Input> & InputSource<Values, Given, Input>,
): FormState<Values> {
  const { initial, struct, toInput, rules, onSubmit, guarded = true } = options;
  const c = useMessages(common);
  const format = useFormat();
  const { guard } = useNavigation();
  const [values, setValues] = useState(initial);
  const [saved, setSaved] = useState(values);
  const [refusals, setRefusals] = useState(0);
  const [serverFaults, setServerFaults] = useState<readonly Fault[]>([]);
  const submitting = useRef(false);
  /** Known a render sooner than `saved`, for a navigation that follows a save at once. */
  const justSaved = useRef<Values | null>(null);

  function inspect(): { input?: Input; faults: Fault[] } {
    const { value, faults = [] } = check(struct, toInput ? toInput(values) : values);
    const own = Object.entries(rules?.(values) ?? {}).flatMap(([path, reason]) =>
      reason ? { path, reason } : [],
    );
    return { input: value, faults: [...own, ...faults] };
  }

  const { run: submit, busy } = useAction(async (choice?: string) => {
    const { input, faults } = inspect();
    if (input === undefined || faults.length > 0) return setRefusals(refusals + 1);
    submitting.current = true;
    try {
      if ((await onSubmit(input, choice)) === UNSAVED) return;
      justSaved.current = values;
      setSaved(values);
      setRefusals(0);
    } catch (error) {
      if (error instanceof ApiError) setServerFaults(error.fields);
      throw error;
    } finally {
      submitting.current = false;
    }
  }, options.alert);

  const changed = values !== saved && JSON.stringify(values) !== JSON.stringify(saved);
  const isUnsaved = useLatest(() => changed && !submitting.current && values !== justSaved.current);
  useEffect(() => (guarded ? guard?.(isUnsaved) : undefined), [guard, guarded, isUnsaved]);

  const shownFaults = [...(refusals > 0 ? inspect().faults : []), ...serverFaults];
  function errorAt(path: string): string | undefined {
    const fault = shownFaults.find((candidate) => candidate.path === path);
    if (!fault) return undefined;
    const limits = { min: format.number(fault.min ?? 1), max: format.number(fault.max ?? 0) };
    return c(`fault.${fault.reason}`, limits);
  }

  function set(changes: Partial<Values>): void {
    setValues((current) => ({ ...current, ...changes }));
    setServerFaults([]);
  }

  const field: FormState<Values>['field'] = (key, path = key) => ({
    value: values[key],
    onChange: (value) => set({ [key]: value } as unknown as Partial<Values>),
    error: errorAt(path),
  });
  return {
    values,
    set,
    field,
    errorAt,
    submit,
    busy,
    changed,
    hasUnsaved: guarded && changed,
    refusals,
  };
}

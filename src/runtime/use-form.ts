import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { ApiError, reasonOf } from '../client/api-error';
import type { Fault } from '../contract/toolkit';
import { common } from '../i18n/common';
import { useFormat, useMessages } from '../ui/language';
import { useLatest } from '../ui/use-latest';
import { useNavigation } from './context';
import { EditsContext } from './edits';
import { checkForm, type FormChecks } from './form-check';
import type { InputSource } from './form-input';
import { isSame, mergeChanges } from './form-merge';
import { useAction, type Action, type Alert } from './use-action';
import { UNSAVED, useFormSubmit, type SubmitOptions } from './use-form-submit';

export interface FormOptions<Values, Input>
  extends FormChecks<Values, Input>, SubmitOptions<Values, Input> {
  initial: Values | (() => Values);
  /** Unsaved values to start from, such as a draft's. */
  restored?: Values | null;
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
  /** The values as the server has them. */
  saved: Values;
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
  /** Appears when someone else has saved first. A `FormDialog` shows it by itself. */
  notice: ReactElement | null;
}

/** A form's values, checked live once it has been submitted. Leaving with changes asks first. */
export function useForm<Values extends object, Input, Given>(
  options: FormOptions<Values, Input> & InputSource<Values, Given, Input>,
): FormState<Values> {
  const { initial, restored, revision, guarded = true } = options;
  const c = useMessages(common);
  const format = useFormat();
  const { guard } = useNavigation();
  const edits = useContext(EditsContext);
  const [saved, setSaved] = useState(initial);
  const [values, setValues] = useState(restored ?? saved);
  const [mergedBase, setMergedBase] = useState(revision?.base);
  const [refusals, setRefusals] = useState(0);
  const [serverFaults, setServerFaults] = useState<readonly Fault[]>([]);
  const submitting = useRef(false);
  /** Known a render sooner than `saved`, for a navigation that follows a save at once. */
  const justSaved = useRef<Values | null>(null);

  if (revision && !isSame(revision.base, mergedBase)) {
    setMergedBase(revision.base);
    if (revision.conflicted) {
      const theirs = typeof initial === 'function' ? (initial as () => Values)() : initial;
      setValues(mergeChanges(saved, values, theirs));
      setSaved(theirs);
    }
  }

  const { run: submit, busy }: Action<[choice?: string]> = useAction(async (choice?: string) => {
    const { input } = checkForm(options, values);
    if (input === undefined) return setRefusals(refusals + 1);
    submitting.current = true;
    try {
      if ((await send(values, input, choice)) === UNSAVED) return;
      justSaved.current = values;
      setSaved(values);
      setRefusals(0);
    } catch (error) {
      if (reasonOf(error) === 'already_done') setSaved(values);
      if (error instanceof ApiError) setServerFaults(error.fields);
      throw error;
    } finally {
      submitting.current = false;
    }
  }, options.alert);
  const { send, isCatchingUp } = useFormSubmit(options, {
    onSaved: setSaved,
    resubmit: busy ? undefined : submit,
  });

  const changed = !isSame(values, saved);
  const isUnsaved = useLatest(() => changed && !submitting.current && values !== justSaved.current);
  useEffect(() => (guarded ? guard?.(isUnsaved) : undefined), [guard, guarded, isUnsaved]);
  useEffect(() => edits.watch(isUnsaved), [edits, isUnsaved]);

  const shownFaults = [...(refusals > 0 ? checkForm(options, values).faults : []), ...serverFaults];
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
    saved,
    set,
    field,
    errorAt,
    submit,
    busy,
    changed,
    hasUnsaved: guarded && changed,
    refusals,
    notice: isCatchingUp ? null : (revision?.notice ?? null),
  };
}

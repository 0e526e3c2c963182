import { check, type Fault, type FaultReason, type Of } from '../contract/toolkit';

export interface FormChecks<Values, Input> {
  /** A call's `request`, so that the form checks exactly what the server will. */
  struct: Of<Input>;
  /** Rules that only the screen knows, as a reason for each faulty path. */
  rules?: (values: Values) => Record<string, FaultReason | false | undefined>;
}

/** The input that a form's values make, or their faults. The screen's own rules come first. */
export function checkForm<Values, Input>(
  { struct, rules, toInput }: FormChecks<Values, Input> & { toInput?: (values: Values) => unknown },
  values: Values,
): { input?: Input; faults: Fault[] } {
  const { value, faults = [] } = check(struct, toInput ? toInput(values) : values);
  const own = Object.entries(rules?.(values) ?? {}).flatMap(([path, reason]) =>
    reason ? { path, reason } : [],
  );
  return { input: own.length > 0 ? undefined : value, faults: [...own, ...faults] };
}

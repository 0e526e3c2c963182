import type { Fault, FaultDetail } from './faults';
import type { Of } from './structs';

export type Checked<T> = { value: T; faults?: undefined } | { value?: undefined; faults: Fault[] };

const MAX_FAULTS = 100;

/** Cleans a value by its struct. Forms, the client and the server all check with this. */
export function check<T>(struct: Of<T>, input: unknown): Checked<T> {
  const [error, value] = struct.validate(input, { coerce: true });
  if (!error) return { value: value as T };
  const faults = error.failures().slice(0, MAX_FAULTS);
  return {
    faults: faults.map((failure) => {
      const { reason, min, max } = failure as typeof failure & FaultDetail;
      return { path: failure.path.join('.'), reason, min, max };
    }),
  };
}

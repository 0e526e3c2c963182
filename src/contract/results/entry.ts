/** A test's outcome as it is sent in: from a worksheet, a laboratory's file or imported history. */
import { parseAmount } from '../../domain/readings/amounts';
import { MAX_DEPTH_CM } from '../../domain/readings/depth';
import { greatestValue } from '../../domain/readings/properties';
import {
  MATERIALS,
  ORGANISM_TYPES,
  OUTCOMES,
  QUALIFIERS,
  TEST_KINDS,
} from '../../domain/readings/reading';
import {
  accepting,
  choice,
  clearable,
  isRecord,
  name,
  number,
  optional,
  shape,
  text,
  withRule,
  type FaultDetail,
  type Of,
} from '../toolkit';

export const MAX_CQ = 60;
export const MAX_READINGS = 300;

export const anyAmount = optional(number(0, 1e15));
const enteredUnit = clearable(text(30));
const enteredMethod = clearable(text(100));

export const entryFields = {
  test: name,
  /** Needed only for a name that neither the laboratory's catalogue nor the starter list has. */
  kind: optional(choice(TEST_KINDS)),
  organismType: optional(choice(ORGANISM_TYPES)),
  harm: clearable(text(200)),
  method: enteredMethod,
  material: optional(choice(MATERIALS)),
  unit: enteredUnit,
  outcome: optional(choice(OUTCOMES)),
  /** It may be text as it was written, such as `<0,23`, `3.2x10^5` or `ND`. */
  value: anyAmount,
  /** The value as it was reported, where that has more to it than the number: `6.20`. */
  digits: optional(text(40)),
  qualifier: optional(choice(QUALIFIERS)),
  cq: optional(number(0, MAX_CQ)),
  interpretation: optional(text(200)),
};

type Loose = Record<string, unknown>;

function readValue({ test, unit, value }: Loose): Loose {
  if (typeof value !== 'string') return {};
  const amount = parseAmount(value, greatestValue(String(test), String(unit ?? '')));
  if (amount.kind === 'amount')
    return { value: amount.value, digits: amount.digits, qualifier: amount.qualifier };
  // The number's own check then names what is wrong with it.
  if (amount.kind === 'ambiguous') return { value: value.replace(/^\s*[<>≤≥]=?/, '') };
  if (amount.kind === 'invalid' || amount.kind === 'empty') return {};
  return { value: undefined, outcome: amount.kind };
}

/** A Cq of `>40` says that nothing had amplified by the last cycle. */
function readCq({ cq, value }: Loose): Loose {
  const amount = typeof cq === 'string' ? parseAmount(cq, MAX_CQ) : null;
  const isNone =
    amount?.kind === 'notDetected' || (amount?.kind === 'amount' && amount.qualifier === '>');
  if (!isNone) return {};
  return value ? { cq: undefined } : { cq: undefined, outcome: 'notDetected' };
}

interface Checked {
  test: string;
  unit?: string;
  value?: number;
  digits?: string;
  cq?: number;
  outcome?: string;
}

function faultsOf({
  test,
  unit,
  value,
  digits,
  cq,
  outcome,
}: Checked): Record<string, FaultDetail> {
  const max = greatestValue(test, unit);
  if (value !== undefined && value > max) return { value: { reason: 'too_large', max } };
  const isEmpty = value === undefined && (outcome === 'amount' || (!outcome && cq === undefined));
  if (isEmpty) return { value: { reason: 'required' } };
  const areItsDigits =
    digits === undefined || (/^\d+(\.\d+)?(e-?\d+)?$/.test(digits) && Number(digits) === value);
  return areItsDigits ? {} : { digits: { reason: 'mismatch' } };
}

/** Lets an entry's value and Cq be text as people write them, and checks them against the test. */
export function asWritten<T extends Checked>(struct: Of<T>): Of<T> {
  return accepting(withRule(struct, faultsOf), (given) => {
    if (!isRecord(given)) return given;
    const withValue = { ...given, ...readValue(given) };
    return { ...withValue, ...readCq(withValue) };
  });
}

export const entry = asWritten(shape(entryFields));

export const enteredDepth = optional(
  withRule(
    shape({ top: number(0, MAX_DEPTH_CM), bottom: number(0, MAX_DEPTH_CM) }),
    ({ top, bottom }) => ({
      bottom: bottom > top ? undefined : 'not_a_depth',
    }),
  ),
);

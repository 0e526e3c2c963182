import { Struct, type Failure } from 'superstruct';
import type { FaultDetail } from './faults';

/**
 * A struct that yields `T`. Superstruct's stock structs are not used, because they print the
 * offending value into their messages and keep no limits for forms or the OpenAPI document.
 */
export type Of<T = unknown> = Struct & { readonly TYPE: T };
export type TypeOf<S extends Of> = S['TYPE'];
export type JsonSchema = Record<string, unknown>;
export type Fields = Record<string, Of>;

type OptionalKeys<F extends Fields> = {
  [K in keyof F]: undefined extends TypeOf<F[K]> ? K : never;
}[keyof F];
type Flatten<T> = { [K in keyof T]: T[K] } & {};
export type ObjectOf<F extends Fields> = Flatten<
  { [K in Exclude<keyof F, OptionalKeys<F>>]: TypeOf<F[K]> } & {
    [K in OptionalKeys<F>]?: TypeOf<F[K]>;
  }
>;

/** What a struct keeps in `schema`, for the code that walks structs. */
export type Anatomy =
  | { kind: 'leaf'; json: JsonSchema }
  | { kind: 'link' }
  | { kind: 'shape'; fields: Fields }
  | { kind: 'list'; item: Of; json: JsonSchema };

export function anatomyOf(struct: Of): Anatomy {
  return struct.schema as Anatomy;
}

type Parts = Partial<Pick<Struct, 'coercer' | 'entries'>> & {
  check: (value: unknown) => FaultDetail | null;
};

function asFailure(fault: FaultDetail | null): true | Partial<Failure> {
  return fault ? { ...fault, message: fault.reason } : true;
}

export function make<T>(anatomy: Anatomy, { check, ...parts }: Parts): Of<T> {
  const validator = (value: unknown): true | Partial<Failure> =>
    asFailure(value === undefined || value === null ? { reason: 'required' } : check(value));
  return new Struct({
    ...parts,
    type: anatomy.kind,
    schema: anatomy,
    validator,
  }) as Struct as Of<T>;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object. Keys that it does not list are dropped, in requests and replies alike. */
export function shape<F extends Fields>(fields: F): Of<ObjectOf<F>> {
  const keys = Object.keys(fields);
  return make(
    { kind: 'shape', fields },
    {
      check: (value) => (isRecord(value) ? null : { reason: 'wrong_type' }),
      coercer(value) {
        if (!isRecord(value)) return value;
        return Object.fromEntries(keys.filter((key) => key in value).map((k) => [k, value[k]]));
      },
      *entries(value) {
        if (!isRecord(value)) return;
        for (const [key, field] of Object.entries(fields)) yield [key, value[key], field];
      },
    },
  );
}

export function list<S extends Of>(item: S, { min = 0, max = Infinity } = {}): Of<TypeOf<S>[]> {
  const json = { ...(min > 0 && { minItems: min }), ...(max < Infinity && { maxItems: max }) };
  return make(
    { kind: 'list', item, json },
    {
      check(value) {
        if (!Array.isArray(value)) return { reason: 'wrong_type' };
        if (value.length < min) return { reason: 'too_few', min };
        return value.length > max ? { reason: 'too_many', max } : null;
      },
      coercer: (value) => (Array.isArray(value) ? value.slice() : value),
      *entries(value) {
        if (!Array.isArray(value) || value.length > max) return;
        for (const [index, entry] of value.entries()) yield [index, entry, item];
      },
    },
  );
}

function allowing<T>(
  struct: Of,
  empty: null | undefined | '',
  isEmpty: (value: unknown) => boolean,
): Of<T> {
  return new Struct({
    ...struct,
    coercer: (value, context) => (isEmpty(value) ? empty : struct.coercer(value, context)),
    validator: (value, context) => value === empty || struct.validator(value, context),
    refiner: (value, context) => value === empty || struct.refiner(value, context),
  }) as Of<T>;
}

const isMissing = (value: unknown): boolean => value === undefined || value === null;
const isBlank = (value: unknown): boolean =>
  isMissing(value) || (typeof value === 'string' && value.trim() === '');

/** A field that may be left out. `null` and blank text, as forms send them, count as left out. */
export function optional<S extends Of>(struct: S): Of<TypeOf<S> | undefined> {
  return allowing(struct, undefined, isBlank);
}

/** Text in an edit that stays as it is when it is left out, and is emptied when it is blank. */
export function clearable(struct: Of<string>): Of<string | undefined> {
  return allowing(allowing(struct, '', isBlank), undefined, isMissing);
}

/** A reply's field that is `null` when there is no value. */
export function nullable<S extends Of>(struct: S): Of<TypeOf<S> | null> {
  return allowing(struct, null, isMissing);
}

/** Adds a rule across an object's fields. It returns a fault for each field that breaks it. */
export function withRule<T>(
  struct: Of<T>,
  rule: (value: T) => Record<string, FaultDetail | FaultDetail['reason'] | undefined>,
): Of<T> {
  return new Struct({
    ...struct,
    *refiner(value, context) {
      yield* struct.refiner(value, context);
      for (const [field, broken] of Object.entries(rule(value as T))) {
        const fault = typeof broken === 'string' ? { reason: broken } : broken;
        const path = [...(context.path as unknown[]), field];
        if (fault) yield { ...fault, message: fault.reason, path };
      }
    },
  }) as Of<T>;
}

/** Lets a struct take a shorthand as well, by rewriting the value before it is checked. */
export function accepting<T>(struct: Of<T>, rewrite: (value: unknown) => unknown): Of<T> {
  return new Struct({
    ...struct,
    coercer: (value, context) => struct.coercer(rewrite(value), context),
  }) as Of<T>;
}

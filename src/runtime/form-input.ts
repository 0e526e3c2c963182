/**
 * Compares, at compile time, what a form hands to a struct with the input that the struct yields.
 * A struct drops the keys that it does not know, so without this a renamed field would lose data.
 */

type Simple = string | number | boolean;

/** Forms hold numbers and choices as text, which the struct then reads. */
type AsEntered<Input> = Input extends number
  ? number | string
  : Input extends string
    ? string
    : Input;

type KeyMismatches<Given, Input, Path extends string> = {
  [Key in (keyof Given | keyof Input) & string]: Key extends keyof Input
    ? Key extends keyof Given
      ? Mismatches<Given[Key], Input[Key], `${Path}.${Key}`>
      : `${Path}.${Key} is missing`
    : `${Path}.${Key} is unknown`;
}[(keyof Given | keyof Input) & string];

type ValueMismatches<Given, Input, Path extends string> = Given extends null | undefined
  ? never
  : [Input] extends [Simple]
    ? Given extends AsEntered<Input>
      ? never
      : `${Path} has the wrong type`
    : [Input] extends [readonly (infer InputItem)[]]
      ? Given extends readonly (infer GivenItem)[]
        ? Mismatches<GivenItem, InputItem, `${Path}[]`>
        : `${Path} must be a list`
      : Given extends Simple | readonly unknown[]
        ? `${Path} must be an object`
        : KeyMismatches<Given, Input, Path>;

/** A sentence for each key that differs, at any depth, or `never`. */
export type Mismatches<Given, Input, Path extends string = 'input'> = unknown extends Given
  ? `${Path} has no type`
  : ValueMismatches<Given, NonNullable<Input>, Path>;

/**
 * Accepts anything when `Given` has exactly the keys of `Input`. Otherwise it accepts nothing, and
 * the compiler's message lists the differences. A form that leaves out an optional key on purpose
 * gives it as `undefined`.
 */
type Matching<Given, Input> = [Mismatches<Given, Input>] extends [never]
  ? unknown
  : { mismatches: `${Mismatches<Given, Input> & string}.` };

/** Shapes a form's values for a struct, which then trims text, reads numbers and drops blanks. */
export type ToInput<Values, Given, Input> = (
  values: Values,
) => Given & NoInfer<Matching<Given, Input>>;

/** A form needs a `toInput` unless its values already have the input's keys. */
export type InputSource<Values, Given, Input> =
  | { toInput: ToInput<Values, Given, Input> }
  | ({ toInput?: undefined } & NoInfer<Matching<Values, Input>>);

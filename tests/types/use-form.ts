/**
 * Checked by the compiler and never run. Each `@ts-expect-error` fails the type check if the line
 * below it compiles.
 */
import { expectTypeOf } from 'vitest';
import { flag, list, name, notes, number, optional, shape } from '../../src/contract/toolkit';
import type { Mismatches } from '../../src/runtime/form-input';
import { useForm } from '../../src/runtime/use-form';

const struct = shape({
  name,
  notes,
  depth: number(0, 100),
  address: optional(shape({ city: name, street: optional(name) })),
  points: list(shape({ label: optional(name), done: flag })),
});
type Input = (typeof struct)['TYPE'];

const initial = {
  name: '',
  notes: '',
  depth: '',
  address: { city: '', street: '' },
  points: [{ label: '', done: false }],
};
type Values = typeof initial;
const { name: _name, ...withoutName } = initial;
const { notes: _notes, ...withoutNotes } = initial;
const form = { struct, initial, onSubmit: async (_input: Input) => undefined };

export function useFormsThatMatch(): void {
  useForm(form);
  useForm({ ...form, initial: () => initial });
  useForm({ ...form, toInput: (values) => ({ ...values, depth: 3, notes: undefined }) });
  useForm({
    ...form,
    initial: { ...initial, confirmation: '' },
    toInput: ({ confirmation, ...values }) => values,
  });
}

export function useFormsWithoutToInput(): void {
  // @ts-expect-error A required key is missing.
  useForm({ ...form, initial: withoutName });
  // @ts-expect-error An optional key is missing.
  useForm({ ...form, initial: withoutNotes });
  // @ts-expect-error A key is unknown.
  useForm({ ...form, initial: () => ({ ...initial, remarks: '' }) });
  // @ts-expect-error A nested optional key has another name.
  useForm({ ...form, initial: { ...initial, address: { city: '', road: '' } } });
}

export function useFormsWithToInput(): void {
  // @ts-expect-error A required key is missing.
  useForm({ ...form, toInput: ({ name, ...values }) => values });
  // @ts-expect-error An optional key is missing.
  useForm({ ...form, toInput: ({ notes, ...values }) => values });
  // @ts-expect-error A spread brings an unknown key.
  useForm({ ...form, initial: { ...initial, remarks: '' }, toInput: (values) => ({ ...values }) });
  // @ts-expect-error A nested optional key is missing.
  useForm({ ...form, toInput: (values) => ({ ...values, address: { city: '' } }) });
  // @ts-expect-error A list's items have an unknown key.
  useForm({ ...form, toInput: (v) => ({ ...v, points: v.points.map((p) => ({ ...p, id: 1 })) }) });
  // @ts-expect-error A value has the wrong type.
  useForm({ ...form, toInput: (values) => ({ ...values, name: true }) });
  // @ts-expect-error The type hides its keys.
  useForm({ ...form, toInput: (values): object => values });
  // @ts-expect-error There is no type.
  useForm({ ...form, toInput: (values): unknown => values });
  // @ts-expect-error The keys are only known when it runs.
  useForm({ ...form, toInput: (values) => Object.fromEntries(Object.entries(values)) });
}

type Renamed = Omit<Values, 'points'> & { points: { title: string; done: boolean }[] };
expectTypeOf<Mismatches<Renamed, Input>>().toEqualTypeOf<
  'input.points[].label is missing' | 'input.points[].title is unknown'
>();

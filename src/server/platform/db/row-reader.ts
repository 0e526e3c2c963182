import { Column, is, SQL, type DriverValueDecoder } from 'drizzle-orm';
import type { SelectedFieldsOrdered } from 'drizzle-orm/pg-core';
import { reshaper, type Convert, type Property } from '../reshape';

type Selected = SelectedFieldsOrdered[number] & { position: number };

function decoderOf({ field }: Selected): Convert {
  const source = is(field, SQL.Aliased) ? field.sql : field;
  const decoder = is(source, Column)
    ? source
    : (source as unknown as { decoder: DriverValueDecoder<unknown, unknown> }).decoder;
  const decode = decoder.mapFromDriverValue.bind(decoder);
  return (value) => (value === null ? null : decode(value));
}

function propertyOf(name: string, fields: Selected[], depth: number): Property {
  const [first] = fields;
  if (first?.path.length === depth)
    return { name, from: first.position, convert: decoderOf(first) };
  // A group with nothing in it is the missing side of an outer join.
  const read = readerOf(fields, depth);
  const isPresent = (row: unknown[]): boolean =>
    fields.some(({ position }) => row[position] !== null);
  return { name, convert: (row) => (isPresent(row as unknown[]) ? read(row) : null) };
}

function readerOf(fields: Selected[], depth: number): Convert {
  const names = new Set(fields.map(({ path }) => path[depth] ?? ''));
  const under = (name: string): Selected[] => fields.filter(({ path }) => path[depth] === name);
  return reshaper(Array.from(names, (name) => propertyOf(name, under(name), depth + 1)));
}

/** Turns a driver's row into the object that Drizzle would, without inspecting each field again. */
export function rowReader(fields: SelectedFieldsOrdered): Convert {
  const selected = fields.map((field, position) => ({ ...field, position }));
  return readerOf(selected, 0);
}

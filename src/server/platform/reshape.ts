import { compileFunction } from 'node:vm';

export type Convert = (value: unknown) => unknown;

export interface Property {
  name: string;
  /** The key or index that it is read from. Without one, `convert` is given the whole source. */
  from?: string | number;
  convert: Convert;
}

/**
 * A function that makes an object with these properties. It is compiled to an object literal,
 * because V8 keeps an object that is filled key by key as a hash table, which is several times
 * slower to make, read and serialise. The names come from our schema and contract, never from data.
 */
export function reshaper(properties: Property[]): Convert {
  const entries = properties.map(({ name, from }, index) => {
    const value = from === undefined ? 'source' : `source[${JSON.stringify(from)}]`;
    return `${JSON.stringify(name)}: convert${index}(${value})`;
  });
  const bind = compileFunction(
    `return (source) => ({ ${entries.join(', ')} })`,
    properties.map((_property, index) => `convert${index}`),
  ) as (...converters: Convert[]) => Convert;
  return bind(...properties.map(({ convert }) => convert));
}

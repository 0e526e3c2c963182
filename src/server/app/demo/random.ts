export { seededRandom, type Random } from '../../../domain/random';

export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new Error('The demo asked for an item of an empty list');
  return item;
}

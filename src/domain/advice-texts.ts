import { testKey } from './readings/identity';

interface Reusable {
  /** Empty for any organism, and likewise the crop. */
  test: string;
  crop: string;
}

/** The texts that suit a result: the worst threat's first, and general ones last. */
export function textsFor<Text extends Reusable>(
  texts: readonly Text[],
  { crop, threats }: { crop: string; threats: readonly { test: string }[] },
): Text[] {
  const keyOf = ({ test }: { test: string }): string => testKey({ test, kind: 'threat' });
  const found = threats.map(keyOf);
  const rankOf = (text: Text): number => (text.test ? found.indexOf(keyOf(text)) : found.length);
  return texts
    .filter((text) => rankOf(text) >= 0 && (!text.crop || text.crop === crop))
    .sort((a, b) => rankOf(a) - rankOf(b) || b.crop.length - a.crop.length);
}

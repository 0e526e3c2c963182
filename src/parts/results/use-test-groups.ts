import { groupProperties } from '../../domain/readings/grouping';
import type { Test } from '../../domain/readings/reading';
import { resultWords } from '../../i18n/results';
import { testWords } from '../../i18n/tests';
import { useMessages } from '../../ui/language';

type Group<T> = [title: string, tests: T[]];

/** Puts tests under their headings, and leaves out the headings that have none. */
export function useTestGroups(): <T extends Test>(tests: readonly T[]) => Group<T>[] {
  const r = useMessages(resultWords);
  const names = useMessages(testWords);
  return <T extends Test>(tests: readonly T[]) => {
    const properties = groupProperties(tests).map(([heading, own]): Group<T> => [
      names(heading),
      own,
    ]);
    const organisms = (['threat', 'beneficial'] as const).map((kind): Group<T> => [
      r(`group.${kind}`),
      tests.filter((test) => test.kind === kind),
    ]);
    return [...properties, ...organisms].filter(([, own]) => own.length > 0);
  };
}

import type { Choices } from '../../contract/results/attention';

import type { Option } from '../../ui/fields/field';
import { usePhrases } from './use-phrases';

const KIND_ORDER = ['threat', 'beneficial', 'property'];

/** Threats first. A `chosen` test that has no results stays in the list, so that it can be seen. */
export function useTestOptions(tests: Choices['tests'] = [], chosen?: string): Option<string>[] {
  const phrases = usePhrases();
  const options = KIND_ORDER.flatMap((kind) =>
    tests
      .filter((test) => test.kind === kind)
      .map((test) => ({ value: test.test, label: phrases.fullName({ ...test, harm: '' }) }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  );
  const isListed = !chosen || options.some(({ value }) => value === chosen);
  return isListed ? options : [...options, { value: chosen, label: chosen }];
}

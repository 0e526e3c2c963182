import { useCallback } from 'react';
import type { Test } from '../../domain/readings/reading';
import { testWords } from '../../i18n/tests';
import { usePhrases } from './use-phrases';
import { useMessages } from '../../ui/language';

/** Names a test so that it cannot be taken for the same one by another method or in tissue. */
export function useTestLabel(): (test: Test) => string {
  const names = useMessages(testWords);
  const phrases = usePhrases();
  return useCallback(
    (test) =>
      [
        phrases.name(test),
        phrases.method(test.method),
        test.material === 'plant' && names('material.plant'),
      ]
        .filter(Boolean)
        .join(', '),
    [names, phrases],
  );
}

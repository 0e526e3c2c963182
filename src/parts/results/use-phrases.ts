import { useMemo } from 'react';
import { resultWords } from '../../i18n/results';
import { resultPhrases, type ResultPhrases } from '../../i18n/results/phrases';
import { testWords } from '../../i18n/tests';
import { useFormat, useMessages } from '../../ui/language';

export function usePhrases(): ResultPhrases {
  const [words, names, format] = [useMessages(resultWords), useMessages(testWords), useFormat()];
  return useMemo(() => resultPhrases(words, names, format), [words, names, format]);
}

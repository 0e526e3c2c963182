import { resultWords } from '../../src/i18n/results';
import { resultPhrases, type ResultPhrases } from '../../src/i18n/results/phrases';
import { useFormat, useMessages } from '../../src/ui/language';

export function usePhrases(): ResultPhrases {
  return resultPhrases(useMessages(resultWords), useFormat());
}

import { resultWords } from '../../i18n/results';
import { resultPhrases, type ResultPhrases } from '../../i18n/results/phrases';
import { useFormat, useMessages } from '../../ui/language';

export function usePhrases(): ResultPhrases {
  return resultPhrases(useMessages(resultWords), useFormat());
}

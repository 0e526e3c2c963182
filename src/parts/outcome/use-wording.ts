import type { Outcome } from '../../contract/advice/outcome';
import { testWords } from '../../i18n/tests';
import { trialWords } from '../../i18n/trials';
import { trialPhrases, type TrialPhrases, type TrialWording } from '../../i18n/trials/phrases';
import { useFormat, useMessages } from '../../ui/language';
import { usePhrases } from '../results/use-phrases';

export function useWording(outcome: Outcome): TrialWording & { words: TrialPhrases } {
  const wording = {
    t: useMessages(trialWords),
    names: useMessages(testWords),
    phrases: usePhrases(),
    format: useFormat(),
  };
  return { ...wording, words: trialPhrases(wording, outcome) };
}

import { symptomWords } from '../../i18n/symptoms';
import { useMessages } from '../../ui/language';

interface Noted {
  description?: string;
  symptoms?: readonly string[];
}

function isKnown(symptom: string): symptom is keyof typeof symptomWords.english {
  return Object.hasOwn(symptomWords.english, symptom);
}

/** A point's description and symptoms on one line. A symptom that is not ours shows as written. */
export function usePointNotes(): (point: Noted) => string {
  const name = useMessages(symptomWords);
  return ({ description, symptoms = [] }) =>
    [description, ...symptoms.map((symptom) => (isKnown(symptom) ? name(symptom) : symptom))]
      .filter(Boolean)
      .join(' · ');
}

import type { Measurement, OrganismReading } from '../../src/contract/results/measurement';
import type { SoilTest } from '../../src/domain/results';
import type { Observation } from '../../src/domain/trends';
import { resultWords } from '../../src/i18n/results';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

export interface Readout {
  organism: (observation: Observation<OrganismReading> | undefined) => string;
  soil: (measurement: Measurement | undefined, test: SoilTest) => string;
}

/** One measurement's value in words, for the rows and the table alike. */
export function useReadout(): Readout {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  return {
    organism(observation) {
      if (observation && 'reading' in observation) return phrases.amount(observation.reading);
      return observation?.kind === 'absent' ? r('notDetected') : t('notTested');
    },
    soil(measurement, test) {
      const value = measurement?.pCTests[test] ?? null;
      if (!measurement || value === null) return t('notTested');
      return phrases.soilValue(value, measurement.pCTests.details[test]);
    },
  };
}

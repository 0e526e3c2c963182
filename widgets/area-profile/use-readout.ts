import { leadingOf, type Visit } from '../../src/domain/readings/series';
import { testWords } from '../../src/i18n/tests';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import type { AreaReading } from './readings';

export interface Readout {
  /** What tells a series from the others of its test: its method, and its depth or material. */
  detail: (subject: AreaReading) => string;
  value: (visit: Visit<AreaReading> | undefined) => string;
}

/** A series in words, for the rows and the table alike. */
export function useReadout(): Readout {
  const t = useMessages(messages);
  const names = useMessages(testWords);
  const phrases = usePhrases();
  return {
    detail: ({ method, material, depth }) =>
      [
        phrases.method(method),
        material === 'plant' ? names('material.plant') : phrases.depth(depth),
      ]
        .filter(Boolean)
        .join(' · '),
    value(visit) {
      if (!visit) return t('notTested');
      const reading = leadingOf(visit);
      const value = phrases.amount(reading);
      if (visit.length === 1) return value;
      return t(reading.kind === 'threat' ? 'worstOf' : 'middleOf', { value, count: visit.length });
    },
  };
}

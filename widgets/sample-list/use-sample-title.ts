import type { Sample } from '../../src/contract/sampling/sample';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useMessages } from '../../src/ui/language';

/** A sample's analysis and material in full, such as "Initial · Soil and plant (Root)". */
export function useSampleTitle(): (sample: Sample) => string {
  const word = useMessages(vocabulary);
  return ({ tracingStatus, sampleType, vegetableType }) => {
    const part = vegetableType ? ` (${word(`plantPart.${vegetableType}`)})` : '';
    return `${word(`analysis.${tracingStatus}`)} · ${word(`material.${sampleType}`)}${part}`;
  };
}

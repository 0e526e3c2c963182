import type { SampleHeading } from '../../src/contract/sampling/sample-summaries';
import { depthOf } from '../../src/domain/readings/sample-depth';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useFormat, useMessages } from '../../src/ui/language';

/** A sample's analysis, material and depth in full, such as "Initial · Soil and plant (Root)". */
export function useSampleTitle(): (sample: SampleHeading) => string {
  const word = useMessages(vocabulary);
  const format = useFormat();
  return ({ tracingStatus, sampleType, vegetableType, depthTop, depth }) => {
    const part = vegetableType ? ` (${word(`plantPart.${vegetableType}`)})` : '';
    const material = `${word(`material.${sampleType}`)}${part}`;
    const layer = format.depth(depthOf(depthTop, depth));
    return [word(`analysis.${tracingStatus}`), material, layer].filter(Boolean).join(' · ');
  };
}

import { formatKitCode } from '../../domain/kits';
import { depthOf } from '../../domain/readings/sample-depth';
import type { ResultPhrases } from './phrases';

interface Labelled {
  name: string;
  depth: number | null;
  depthTop: number | null;
  container: { code: string } | null;
}

/** Names a folio's samples so that no two read alike: by area, then by depth, then by kit. */
export function labellerFor(
  samples: readonly Labelled[],
  phrases: ResultPhrases,
): (sample: Labelled) => string {
  const withDepth = ({ name, depthTop, depth }: Labelled): string =>
    [name, phrases.depth(depthOf(depthTop, depth))].filter(Boolean).join(', ');
  const withKit = (sample: Labelled): string =>
    `${withDepth(sample)}, ${formatKitCode(sample.container?.code ?? '')}`;
  return (sample) => {
    const namesakes = samples.filter(({ name }) => name === sample.name);
    if (namesakes.length === 1) return sample.name;
    const alike = namesakes.filter((other) => withDepth(other) === withDepth(sample));
    return alike.length === 1 ? withDepth(sample) : withKit(sample);
  };
}

import { createContext, useContext, type ReactElement } from 'react';
import type { Test } from '../../domain/readings/reading';
import { resultWords } from '../../i18n/results';
import { useMessages } from '../../ui/language';

export interface Peers {
  /** In the reader's language. */
  crop: string;
  fifths: readonly { test: string; method: string; material: string; fifth: number }[];
}

export const PeersContext = createContext<Peers>({ crop: '', fifths: [] });

const FIFTHS = [1, 2, 3, 4, 5] as const;

/** Which fifth of the distributor's areas of this crop an amount falls in, where there are enough. */
export function PeerRank({ reading }: { reading: Test }): ReactElement | null {
  const r = useMessages(resultWords);
  const { crop, fifths } = useContext(PeersContext);
  const found = fifths.find(
    ({ test, method, material }) =>
      test === reading.test && method === reading.method && material === reading.material,
  );
  const fifth = FIFTHS.find((one) => one === found?.fifth);
  if (!fifth) return null;
  return (
    <p className="row muted small">
      <span className="peer-steps" aria-hidden>
        {FIFTHS.map((one) => (
          <span key={one} data-own={one === fifth} />
        ))}
      </span>
      {r('amongPeers', { fifth: r(`fifth.${fifth}`), crop })}
    </p>
  );
}

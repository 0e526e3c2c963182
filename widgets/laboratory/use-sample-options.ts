import { useMemo } from 'react';
import type { OpenSample } from '../../src/contract/laboratory/imports';
import { formatKitCode } from '../../src/domain/kits';
import { usePhrases } from '../../src/parts/results/use-phrases';
import type { ComboOption } from '../../src/ui/fields';

/** Waiting samples as the options of a search. */
export function useSampleOptions(samples: readonly OpenSample[]): ComboOption[] {
  const phrases = usePhrases();
  return useMemo(
    () =>
      samples.map(({ _id, name, client, kit, folio, depth }) => ({
        value: _id,
        label: [name, depth && phrases.depth(depth), formatKitCode(kit), client]
          .filter(Boolean)
          .join(' · '),
        keywords: `${kit} ${folio}`,
      })),
    [samples, phrases],
  );
}

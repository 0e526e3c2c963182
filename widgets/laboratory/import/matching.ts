import type { Organism } from '../../../src/contract/laboratory/catalogue';
import type { OpenSample } from '../../../src/contract/laboratory/imports';
import { KIT_CODE_LENGTH } from '../../../src/domain/kits';
import { fold } from '../../../src/domain/text';
import type { Reading, SampleResult } from '../../../src/formats/results/model';

/** Finds a result's sample by its kit code, or else by a name or a folio that only one sample has. */
export function sampleFinder(
  open: readonly OpenSample[],
): (result: SampleResult) => OpenSample | undefined {
  const byKit = new Map(open.map((sample) => [sample.kit, sample]));
  const byName = new Map<string, OpenSample | null>();
  for (const sample of open) {
    for (const name of [fold(sample.name), sample.folio])
      byName.set(name, byName.has(name) ? null : sample);
  }
  return ({ id, kit }) => {
    if (kit) return byKit.get(kit);
    // A spreadsheet drops a code's leading zeros.
    const padded = /^\d{10,}$/.test(id) ? byKit.get(id.padStart(KIT_CODE_LENGTH, '0')) : undefined;
    return padded ?? byName.get(fold(id)) ?? undefined;
  };
}

export const assayName = ({ target, dye }: Reading): string => target ?? dye ?? '';

export interface Assay {
  /** Its name, folded. */
  key: string;
  name: string;
  organism: Organism | undefined;
  /** It has a name of its own, rather than its dye's. */
  isTarget: boolean;
  /** It is not named exactly as an organism of the catalogue is. */
  needsChoice: boolean;
}

/** Each distinct assay of a file, with the organism that was chosen for it, or else that it names. */
export function assaysOf(
  results: readonly SampleResult[],
  catalogue: readonly Organism[],
  chosen: Map<string, string>,
): Assay[] {
  const byName = new Map(catalogue.map((organism) => [fold(organism.name), organism]));
  const readings = results.flatMap((result) => result.readings);
  return [...new Map(readings.map((reading) => [fold(assayName(reading)), reading]))].map(
    ([key, reading]) => ({
      key,
      name: assayName(reading),
      isTarget: reading.target !== null,
      organism: byName.get(fold(chosen.get(key) ?? key)),
      needsChoice: !byName.has(key) || chosen.has(key),
    }),
  );
}

import type { Organism } from '../../../src/contract/laboratory/catalogue';
import type { OpenSample } from '../../../src/contract/laboratory/imports';
import { groupBy } from '../../../src/domain/group';
import { KIT_CODE_LENGTH } from '../../../src/domain/kits';
import type { Depth } from '../../../src/domain/readings/depth';
import { fold } from '../../../src/domain/text';
import type { Reading, SampleResult } from '../../../src/formats/results/model';
import { headerWords } from '../../../src/formats/tables/words';

/** Enough for 6 inches to be 15 cm. */
const DEPTH_SLACK_CM = 1.5;

export function isSameDepth(one: Depth, other: Depth): boolean {
  const apart = Math.max(Math.abs(one.top - other.top), Math.abs(one.bottom - other.bottom));
  return apart <= DEPTH_SLACK_CM;
}

const COMPANY_FORM = / (inc|llc|ltda?|s ?a( de c ?v)?|s ?l|s ?r ?l)$/;
const clientKey = (name: string): string => headerWords(name).replace(COMPANY_FORM, '');

/** Whether a row's Client column names somebody other than the sample's client. */
export function isOfOtherClient(
  { client }: Pick<SampleResult, 'client'>,
  sample: OpenSample,
): boolean {
  return client !== '' && clientKey(client) !== clientKey(sample.client);
}

/** Those at the row's depth, or failing that, those whose depth was not recorded. */
function atDepth(samples: OpenSample[], depth: Depth | null): OpenSample[] {
  if (!depth) return samples;
  const same = samples.filter((sample) => sample.depth && isSameDepth(sample.depth, depth));
  return same.length > 0 ? same : samples.filter((sample) => !sample.depth);
}

export type Match = { sample: OpenSample } | { miss: 'otherClient' | 'kitNotOpen' | 'unmatched' };

/**
 * Finds a result's sample by its kit code, or else by a name or a folio that only one sample of
 * its client and depth has.
 */
export function sampleFinder(
  open: readonly OpenSample[],
): (result: Pick<SampleResult, 'id' | 'kit' | 'client' | 'field' | 'depth'>) => Match {
  const byKit = new Map(open.map((sample) => [sample.kit, sample]));
  const byName = groupBy(open, ({ name }) => fold(name));
  const byFolio = groupBy(open, ({ folio }) => folio);
  return (result) => {
    const { id, kit, field, depth } = result;
    // A spreadsheet drops a code's leading zeros.
    const code = kit ?? (/^\d{10,}$/.test(id) ? id.padStart(KIT_CODE_LENGTH, '0') : null);
    const withKit = code ? byKit.get(code) : undefined;
    if (withKit)
      return isOfOtherClient(result, withKit) ? { miss: 'otherClient' } : { sample: withKit };
    if (kit) return { miss: 'kitNotOpen' };

    const inField = field ? byName.get(fold(field)) : undefined;
    const inFolio = byFolio.get(id)?.filter((sample) => !inField || inField.includes(sample));
    const named = inFolio ?? inField ?? byName.get(fold(id)) ?? [];
    const own = named.filter((sample) => !isOfOtherClient(result, sample));
    const [sample, rival] = atDepth(own, depth);
    if (sample && !rival) return { sample };
    return { miss: named.length > 0 && own.length === 0 ? 'otherClient' : 'unmatched' };
  };
}

export const assayName = ({ target }: Reading): string => target ?? '';

export interface Assay {
  /** Its name, folded. */
  key: string;
  name: string;
  organism: Organism | undefined;
  /** It has a name, under which its organism can be remembered. */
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

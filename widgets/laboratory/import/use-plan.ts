import { useMemo, useState } from 'react';
import { hasRepeats } from '../../../src/contract/toolkit';
import type { OpenSample, SheetMapping } from '../../../src/contract/laboratory/imports';
import { describerFor } from '../../../src/domain/readings/entries';
import type { Reading } from '../../../src/domain/readings/reading';
import type { Results, SampleResult } from '../../../src/formats/results/model';
import { useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { assaysOf, sampleFinder, type Assay, type Match } from './matching';
import { readingsOf } from './measurements';
import { rememberedAssays, type Sources } from './sources';

export interface Entry {
  /** Tells it from the file's other results, however its columns are read. */
  key: string;
  result: SampleResult;
  readings: Reading[];
  hasValues: boolean;
  sample: OpenSample | undefined;
  /** Why no sample was found for it. */
  miss?: Extract<Match, { miss: string }>['miss'];
}

export interface Plan {
  /** The samples that can take this stage's results. */
  candidates: OpenSample[];
  assays: Assay[];
  entries: Entry[];
  /** The entries that would be saved. */
  matched: (Entry & { sample: OpenSample })[];
  /** Two results go to one sample, or two assays to one organism. */
  hasClash: boolean;
  chosenAssays: SheetMapping['assays'];
  chooseSample: (key: string, sampleId: string) => void;
  chooseOrganism: (assay: string, organism: string) => void;
}

type Pairs = [key: string, chosen: string][];

/** A later pair overrides an earlier one with the same key. */
const NO_CHOICES: { samples: Pairs; organisms: Pairs } = { samples: [], organisms: [] };

/** Which sample each result goes to and which organism each assay is for: as found, unless chosen. */
export function usePlan(
  results: Results | undefined,
  file: File | null,
  { laboratoryId, open, organisms, tests, mappings }: Sources,
): Plan {
  const [choices, setChoices] = useState(NO_CHOICES);
  useKeptChoices({
    keptAs: ['result-matches', laboratoryId],
    ...{ file, blank: NO_CHOICES, choices },
    restore: setChoices,
  });
  const choose = (what: keyof typeof choices, key: string, chosen: string): void =>
    setChoices({ ...choices, [what]: [...choices[what], [key, chosen]] });

  const plan = useMemo(() => {
    const candidates = open.filter(({ stage }) => stage === results?.stage);
    const chosen = new Map([
      ...(results ? rememberedAssays({ mappings }, results) : []),
      ...choices.organisms,
    ]);
    const samples = new Map(choices.samples);
    const assays = assaysOf(results?.samples ?? [], organisms, chosen);
    const findSample = sampleFinder(candidates);
    const describe = describerFor(tests);
    const entries = (results?.samples ?? []).map((result, index): Entry => {
      const key = `${index} ${result.id}`;
      const readings = readingsOf(result, assays, describe);
      const hasValues =
        readings.length + result.tests.length > 0 || Boolean(result.texture || result.comment);
      const match = samples.has(key)
        ? { sample: candidates.find(({ _id }) => _id === samples.get(key)) }
        : findSample(result);
      return {
        key,
        result,
        readings,
        hasValues,
        sample: undefined,
        ...(hasValues && match),
      };
    });
    const matched = entries.filter(
      (entry): entry is Entry & { sample: OpenSample } => entry.sample !== undefined,
    );
    const hasClash =
      hasRepeats(matched.map(({ sample }) => sample._id)) ||
      hasRepeats(assays.flatMap(({ organism }) => organism ?? []));
    return { candidates, assays, entries, matched, hasClash };
  }, [results, open, organisms, tests, mappings, choices]);

  return {
    ...plan,
    chosenAssays: [...new Map(choices.organisms)]
      .filter(([key]) => plan.assays.some((assay) => assay.key === key && assay.isTarget))
      .map(([assay, organism]) => ({ assay, organism })),
    chooseSample: (key, sampleId) => choose('samples', key, sampleId),
    chooseOrganism: (assay, organism) => choose('organisms', assay, organism),
  };
}

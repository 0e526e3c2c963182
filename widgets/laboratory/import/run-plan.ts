/** What an instrument's file would become: as found, unless the user has chosen otherwise. */
import type { TargetChoice } from '../../../src/contract/laboratory/run';
import type { RunSetup } from '../../../src/contract/laboratory/runs';
import { hasRepeats } from '../../../src/contract/toolkit';
import { parseKitCode } from '../../../src/domain/kits';
import { parseAmount } from '../../../src/domain/readings/amounts';
import { testKey } from '../../../src/domain/readings/identity';
import type { Member } from '../../../src/domain/runs/amounts';
import { evaluate, type Evaluation } from '../../../src/domain/runs/evaluation';
import { wellsOfRun } from '../../../src/domain/runs/filling';
import {
  lacksQuantity,
  namesInternalControl,
  problemWith,
  sampleNamesIn,
  targetsIn,
  type PlateProblem,
  type Well,
} from '../../../src/domain/runs/wells';
import { fold } from '../../../src/domain/text';
import type { Results } from '../../../src/formats/results/model';
import { sampleFinder } from './matching';
import { rememberedAssays, type Sources } from './sources';

/** What an assay can be chosen as, other than an organism. */
export const INTERNAL = '(internal control)';
export const UNUSED = '(left out)';

export interface RunChoices {
  /** '' for none. */
  layoutId?: string;
  assays: Record<string, string>;
  /** The assays that are to do without their kept curves. */
  uncurved: string[];
  quantities: Record<string, string>;
  samples: Record<string, string>;
}

export const NO_CHOICES: RunChoices = { assays: {}, uncurved: [], quantities: {}, samples: {} };

interface PlannedAssay extends TargetChoice {
  /** '' while it is open. */
  chosen: string;
  isDye: boolean;
  /** The curve that it could use, having no standards. */
  kept: RunSetup['keptCurves'][number] | undefined;
}

export interface RunPlan {
  layout: RunSetup['layouts'][number] | undefined;
  /** The file's wells, with the quantities that were typed. */
  given: Well[];
  assays: PlannedAssay[];
  /** The standards whose quantities the file does not give. */
  unknownStandards: string[];
  members: (Member & { wasFound: boolean })[];
  unnamed: number;
  evaluation: Evaluation;
  problem: PlateProblem | null;
  isReady: boolean;
}

/** Replicates of a numbered level share a quantity. Any other standard is asked about by itself. */
const standardKey = ({ target, name, position }: Well): string =>
  [target, /\d/.test(name) ? name : position].filter(Boolean).join(', ');

export function quantityIn(typed = ''): number | null {
  const amount = parseAmount(typed);
  return (
    (amount.kind === 'amount' && !amount.qualifier && amount.value > 0 && amount.value) || null
  );
}

const keyOf = (test: string): string => testKey({ test, kind: 'threat' });

/** Wells with no names fit any layout of their shape, so only named ones can show which is theirs. */
function layoutFor(wells: Well[], { layouts }: RunSetup, chosen?: string): RunPlan['layout'] {
  if (chosen !== undefined) return layouts.find(({ _id }) => _id === chosen);
  if (sampleNamesIn(wells).length === 0) return undefined;
  const fitting = layouts.filter((layout) => Array.isArray(wellsOfRun(wells, layout)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

function assaysFor(
  wells: Well[],
  results: Results,
  sources: Sources,
  choices: RunChoices,
  layout: RunPlan['layout'],
): PlannedAssay[] {
  const remembered = rememberedAssays(sources, results);
  const listedAs = (name = ''): string | undefined =>
    sources.organisms.find((organism) => keyOf(organism.name) === keyOf(name))?.name;
  const readings = results.samples.flatMap((sample) => sample.readings);
  const names = targetsIn(wells);
  const planned = targetsIn(layout?.wells ?? []);

  return names.map((name) => {
    const isDye = !readings.some(({ target }) => fold(target ?? '') === fold(name) && name);
    const before = remembered.get(fold(name));
    const usual = before === INTERNAL || before === UNUSED ? before : listedAs(before);
    const onlyPlanned =
      isDye && names.length === 1 && planned.length === 1 ? planned[0] : undefined;
    const found =
      listedAs(name) ?? usual ?? (namesInternalControl(name) ? INTERNAL : listedAs(onlyPlanned));
    const chosen = choices.assays[name] ?? found ?? '';
    const organism = chosen === INTERNAL || chosen === UNUSED ? '' : chosen;
    const hasStandards = wells.some(
      (well) => well.kind === 'standard' && fold(well.target) === fold(name),
    );
    const kept = sources.runs.keptCurves.find(({ test }) => !hasStandards && test === organism);
    const usesKeptCurve = kept !== undefined && !choices.uncurved.includes(name);
    return { name, chosen, organism, isInternal: chosen === INTERNAL, isDye, kept, usesKeptCurve };
  });
}

function membersFor(
  wells: Well[],
  results: Results,
  runs: RunSetup,
  choices: RunChoices,
): RunPlan['members'] {
  const findSample = sampleFinder(runs.samples);
  const byName = new Map(results.samples.map((result) => [result.wellName, result]));
  return sampleNamesIn(wells).map((name) => {
    const unread = { id: name, kit: parseKitCode(name), client: '', field: '', depth: null };
    const match = findSample(byName.get(name) ?? unread);
    const found = 'sample' in match ? match.sample._id : null;
    const sampleId = (choices.samples[name] ?? found) || null;
    return { name, sampleId, mass: null, dilution: null, wasFound: found !== null };
  });
}

export function planRunImport(
  read: Well[],
  results: Results,
  sources: Sources,
  choices: RunChoices,
): RunPlan {
  const { runs } = sources;
  const layout = layoutFor(read, runs, choices.layoutId);
  const given = read.map((well) =>
    lacksQuantity(well)
      ? { ...well, quantity: quantityIn(choices.quantities[standardKey(well)]) }
      : well,
  );
  const joined = wellsOfRun(given, layout ?? null);
  const wells = Array.isArray(joined) ? joined : [];
  const assays = assaysFor(wells, results, sources, choices, layout);
  const isRead = ({ target }: Well): boolean =>
    assays.some(({ name, organism }) => organism && fold(name) === fold(target));
  const members =
    layout?.members.map((member) => ({ ...member, wasFound: true })) ??
    membersFor(wells, results, runs, choices);
  const problem = Array.isArray(joined)
    ? problemWith('standard_without_quantity', wells.filter(isRead).filter(lacksQuantity))
    : joined;
  const used = assays
    .filter(({ organism, isInternal }) => organism || isInternal)
    .map((assay) => ({ ...assay, kept: (assay.usesKeptCurve && assay.kept) || null }));
  const organisms = assays.flatMap(({ organism }) => organism || []);
  const unnamed = layout
    ? []
    : read.filter(({ kind, name, cq }) => kind === 'sample' && !name && cq);

  return {
    ...{ layout, given, assays, members, problem },
    unknownStandards: layout
      ? []
      : [...new Set(read.filter(isRead).filter(lacksQuantity).map(standardKey))],
    unnamed: unnamed.length,
    evaluation: evaluate(wells, used, runs.limits),
    isReady:
      !problem &&
      organisms.length > 0 &&
      assays.every(({ chosen }) => chosen) &&
      !hasRepeats(organisms) &&
      !hasRepeats(members.flatMap(({ sampleId }) => sampleId ?? [])) &&
      (members.length > 0 || unnamed.length === 0),
  };
}

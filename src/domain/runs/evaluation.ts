/** From a run's wells to its curves, its flags, and what it found in each sample. */
import { groupBy } from '../group';
import { round } from '../numbers';
import type { Outcome } from '../readings/reading';
import { fold } from '../text';
import { fitCurve, mean, quantityAt, standardPoints, type Curve } from './curve';
import { cqsOf, sampleFlags, targetFlags, USUAL_LIMITS, type Flag, type RunLimits } from './flags';
import { namesInternalControl, targetsIn, type Reported, type Well } from './wells';

export interface Assay {
  name: string;
  /** It is added to every sample, and fails to amplify where the reaction was inhibited. */
  isInternal: boolean;
  /** An earlier run's curve, for when this one has no standards. */
  kept: Curve | null;
}

/** What the replicates of one sample say of one target. */
export interface Finding {
  sample: string;
  target: string;
  outcome: Exclude<Outcome, 'amount'>;
  cq: number | null;
  /** Copies per reaction, where there is a curve. */
  quantity: number | null;
  curve: Curve | null;
  reported: Reported | null;
  flags: Flag[];
}

export interface Evaluation {
  curves: (Curve & { target: string; isKept: boolean })[];
  /** `sample` is null for a flag on the whole target. */
  flags: { kind: Flag; target: string; sample: string | null }[];
  findings: Finding[];
}

/** A limit is no measurement, so it counts only where there is nothing else, and is never averaged. */
function reportedBy(replicates: readonly Well[]): Reported | null {
  const given = replicates.flatMap(({ reported }) => reported ?? []);
  const model = given.find(({ qualifier }) => !qualifier) ?? given[0];
  if (!model) return null;
  const values = given
    .filter(({ qualifier, unit }) => qualifier === model.qualifier && unit === model.unit)
    .map(({ value }) => value);
  if (!model.qualifier) return { ...model, value: Number(mean(values).toPrecision(12)) };
  return { ...model, value: (model.qualifier === '<' ? Math.max : Math.min)(...values) };
}

/** Nothing amplifying shows nothing unless the reaction is known to have worked. */
function outcomeOf(replicates: readonly Well[], flags: readonly Flag[]): Finding['outcome'] {
  if (replicates.some(({ cq, isInconclusive }) => cq !== null && !isInconclusive))
    return 'detected';
  const isInDoubt = flags.includes('inconclusive') || flags.includes('positive_control_failed');
  return isInDoubt ? 'inconclusive' : 'notDetected';
}

function measured(
  replicates: readonly Well[],
  curve: Curve | null,
  flags: Flag[],
): Omit<Finding, 'sample' | 'target'> {
  const outcome = outcomeOf(replicates, flags);
  const cqs = cqsOf(replicates);
  const isFound = outcome === 'detected';
  // Halfway between Cq 22 and 33 is a number that neither well bears out.
  const hasOneCq = cqs.length === 1 || !flags.includes('replicates_disagree');
  return {
    outcome,
    cq: isFound && hasOneCq ? round(mean(cqs), 3) : null,
    quantity: isFound && curve ? mean(cqs.map((cq) => quantityAt(curve, cq))) : null,
    curve,
    reported: isFound ? reportedBy(replicates) : null,
    flags,
  };
}

function bySample(wells: readonly Well[]): Map<string, Well[]> {
  const named = wells.filter(({ kind, name }) => kind === 'sample' && name);
  return groupBy(named, ({ name }) => name);
}

/** Wells that are left out, and those of an assay that is not listed, count for nothing. */
export function evaluate(
  wells: readonly Well[],
  assays: readonly Assay[],
  limits: RunLimits,
): Evaluation {
  const counted = wells.filter(({ leftOut }) => leftOut === null);
  const byTarget = groupBy(counted, ({ target }) => fold(target));
  const wellsOf = ({ name }: Assay): Well[] => byTarget.get(fold(name)) ?? [];
  const internal = bySample(assays.filter(({ isInternal }) => isInternal).flatMap(wellsOf));
  const evaluation: Evaluation = { curves: [], flags: [], findings: [] };

  for (const assay of assays.filter(({ isInternal }) => !isInternal)) {
    const [target, own] = [assay.name, wellsOf(assay)];
    const isKept = !own.some(({ kind }) => kind === 'standard');
    const curve = isKept ? assay.kept : fitCurve(standardPoints(own));
    if (curve) evaluation.curves.push({ ...curve, target, isKept });
    const shared = targetFlags(own, curve, limits);
    evaluation.flags.push(...shared.map((kind) => ({ kind, target, sample: null })));

    for (const [sample, replicates] of bySample(own)) {
      const flags = sampleFlags(replicates, internal.get(sample) ?? [], limits);
      evaluation.flags.push(...flags.map((kind) => ({ kind, target, sample })));
      const values = measured(replicates, curve, [...shared, ...flags]);
      evaluation.findings.push({ sample, target, ...values });
    }
  }
  return evaluation;
}

/** For a file that no laboratory has said anything about: its assays as named, and the usual limits. */
export function evaluateAsNamed(wells: readonly Well[]): Evaluation {
  const assays = targetsIn(wells).map((name) => ({
    name,
    isInternal: namesInternalControl(name),
    kept: null,
  }));
  return evaluate(wells, assays, USUAL_LIMITS);
}

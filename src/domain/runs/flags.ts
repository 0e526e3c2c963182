import { round } from '../numbers';
import type { Curve } from './curve';
import type { Well } from './wells';

export const FLAGS = [
  'negative_control_amplified',
  'positive_control_failed',
  'poor_curve',
  'replicates_disagree',
  'inconclusive',
] as const;
export type Flag = (typeof FLAGS)[number];

/** What a manager can decide about a flagged reading, other than to leave out wells. */
export const DECISIONS = ['accepted', 'retest'] as const;
export type Decision = (typeof DECISIONS)[number];

export interface RunLimits {
  minEfficiency: number;
  maxEfficiency: number;
  minR2: number;
  minLevels: number;
  /** In cycles, between a sample's earliest and latest replicate. */
  maxSpread: number;
}

export const USUAL_LIMITS: RunLimits = {
  minEfficiency: 90,
  maxEfficiency: 110,
  minR2: 0.98,
  minLevels: 3,
  maxSpread: 1,
};

export const cqsOf = (wells: readonly Well[]): number[] => wells.flatMap(({ cq }) => cq ?? []);

export function isPoor(curve: Curve, limits: RunLimits): boolean {
  return (
    curve.efficiency < limits.minEfficiency ||
    curve.efficiency > limits.maxEfficiency ||
    curve.r2 < limits.minR2 ||
    curve.levels < limits.minLevels
  );
}

function raised(conditions: Partial<Record<Flag, boolean>>): Flag[] {
  return FLAGS.filter((flag) => conditions[flag]);
}

/** What one target's controls and curve say of all its readings. */
export function targetFlags(
  wells: readonly Well[],
  curve: Curve | null,
  limits: RunLimits,
): Flag[] {
  const ofKind = (wanted: Well['kind']): Well[] => wells.filter(({ kind }) => kind === wanted);
  const standards = ofKind('standard');
  const hasAmplifiedStandard = cqsOf(standards).length > 0;
  return raised({
    negative_control_amplified: cqsOf(ofKind('negative')).length > 0,
    positive_control_failed:
      ofKind('positive').some(({ cq }) => cq === null) ||
      (standards.length > 0 && !hasAmplifiedStandard),
    poor_curve: curve ? isPoor(curve, limits) : hasAmplifiedStandard,
  });
}

/** What one sample's replicates and its internal control say of one of its readings. */
export function sampleFlags(
  replicates: readonly Well[],
  internal: readonly Well[],
  limits: RunLimits,
): Flag[] {
  const cqs = cqsOf(replicates);
  // Rounded, since 25.1 − 24.1 is a little over 1 in binary.
  const spread = round(Math.max(...cqs) - Math.min(...cqs), 6);
  return raised({
    replicates_disagree:
      cqs.length > 0 && (cqs.length < replicates.length || spread > limits.maxSpread),
    inconclusive:
      [...replicates, ...internal].some(({ isInconclusive }) => isInconclusive) ||
      internal.some(({ cq }) => cq === null),
  });
}

/** Whether a reading may not be published as it stands. */
export function isHeld(state: { flags: readonly Flag[]; decision: Decision | null }): boolean {
  return state.decision ? state.decision === 'retest' : state.flags.length > 0;
}

/**
 * Whether it keeps the rest of its sample from being published too. Erasing or renaming a flagged
 * reading decides nothing, whereas one that is to be retested need only be out of the draft.
 */
export function holdsSample(state: Parameters<typeof isHeld>[0], isInDraft: boolean): boolean {
  return isHeld(state) && (isInDraft || state.decision === null);
}

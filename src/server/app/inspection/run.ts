import { round } from '../../../domain/numbers';
import { evaluateAsNamed } from '../../../domain/runs/evaluation';
import { lacksQuantity, problemWith, wellTwice, type Well } from '../../../domain/runs/wells';
import failures from '../../../i18n/failures/en';
import runWords from '../../../i18n/runs/en';

/** An instrument's curves and flags by the usual limits, and what each sample's replicates come to. */
export function describeRun(wells: readonly Well[]): { json: object; lines: string[] } {
  const { curves, flags, findings } = evaluateAsNamed(wells);
  const problems = [
    wellTwice(wells.filter(({ kind, name }) => kind !== 'sample' || name)),
    problemWith('standard_without_quantity', wells.filter(lacksQuantity)),
  ].flatMap((problem) => problem ?? []);
  return {
    json: {
      curves: curves.map(({ isKept, ...curve }) => curve),
      flags,
      results: findings.map(({ curve, reported, ...finding }) => finding),
      problems,
    },
    lines: [
      ...curves.map(
        ({ target, slope, intercept, r2, efficiency }) =>
          `Curve of ${target}: slope ${round(slope, 3)}, intercept ${round(intercept, 3)}, R² ${round(r2, 3)}, efficiency ${round(efficiency, 1)} %`,
      ),
      ...flags.map(
        ({ kind, target, sample }) =>
          `Flag: ${runWords[kind]} (${[target, sample].filter(Boolean).join(', ')})`,
      ),
      ...problems.map(({ reason, positions }) => `${failures[reason]} (${positions.join(', ')})`),
    ],
  };
}

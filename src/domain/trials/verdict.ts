/** What a trial's figures come to. */
import type { Tone } from '../readings/findings';
import { NO_CHANGE, SIDES, type Finding, type RoundEffect, type Side } from './model';

/** `untested` has too little to go on, and `unclear` has an interval that includes no change. */
export type Verdict = 'lower' | 'higher' | 'unclear' | 'untested';

/** How many of a side's zones had the test both at their baseline and in the round. */
export function comparedIn(round: RoundEffect, side: Side): number {
  const { zones, cleared, appeared, absent, unquantified } = round[side];
  return zones + cleared + appeared + absent + unquantified;
}

/** The round that gives the answer: the last one that is not just a few stragglers. */
export function leadingRound({ rounds }: Pick<Finding, 'rounds'>): RoundEffect | undefined {
  const isFull = (round: RoundEffect, side: Side): boolean =>
    rounds.every((other) => {
      const [own, most] = [comparedIn(round, side), comparedIn(other, side)];
      return own === most || own * 2 > most;
    });
  return rounds.findLast((round) => SIDES.every((side) => isFull(round, side))) ?? rounds.at(-1);
}

export function verdictOf(
  { low, high }: { low: number | null; high: number | null },
  noChange: number,
): Verdict {
  if (low === null || high === null) return 'untested';
  if (high < noChange) return 'lower';
  return low > noChange ? 'higher' : 'unclear';
}

/** Whether, on a side, at least as many zones went the other way as the figures rest on. */
function isOutweighed({ main, control }: RoundEffect, verdict: 'lower' | 'higher'): boolean {
  const [treated, untreated] =
    verdict === 'lower' ? [main.appeared, control.cleared] : [main.cleared, control.appeared];
  return treated >= main.zones || (untreated > 0 && untreated >= control.zones);
}

/** The interval leaves out zones where an organism came or went, so they can take its verdict away. */
export function verdictOfFinding(finding: Finding): Verdict {
  const round = leadingRound(finding);
  if (!round) return 'untested';
  const verdict = verdictOf(round, NO_CHANGE[finding.scale]);
  const isChange = verdict === 'lower' || verdict === 'higher';
  return isChange && isOutweighed(round, verdict) ? 'untested' : verdict;
}

/** A change with no control may be the season's, so it is never shown as good or bad. */
export function toneOfFinding(finding: Finding): Tone {
  const round = leadingRound(finding);
  if (!round || round.ratio === null || finding.kind === 'property') return 'neutral';
  const verdict = verdictOfFinding(finding);
  if (verdict === 'unclear' || verdict === 'untested') return 'neutral';
  return (verdict === 'lower') === (finding.kind === 'threat') ? 'good' : 'danger';
}

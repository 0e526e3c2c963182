import { isFound, isOrganism, seriousness, type Change, type Reading } from './reading';

/** All that a verdict depends on. */
export type Rated = Pick<Reading, 'kind' | 'organismType' | 'outcome' | 'isPending' | 'level'> & {
  change?: Change | null;
};

/** A reading, with how it compares with the one before it where that is known. */
export type Finding = Reading & { change?: Change | null };

/** The worst first. `unrated` means threats with no level, and `untested` that none was looked for. */
export const VERDICTS = [
  'high',
  'medium',
  'unrated',
  'inconclusive',
  'pending',
  'low',
  'clear',
  'untested',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Findings<R extends Rated = Finding> {
  /** Those that were found, the most serious first. */
  threats: R[];
  beneficials: R[];
  /** Threats that were found last time, and looked for again and not detected. */
  cleared: R[];
  /** The organisms that wait for a retest. */
  pending: R[];
  /** Which kinds of organism were looked for. */
  tested: { threat: boolean; beneficial: boolean };
  verdict: Verdict;
}

/** An organism that was listed as not detected with no more than its name may be of either kind. */
export function mayBeThreat({ kind, outcome, organismType }: Rated): boolean {
  return kind === 'threat' || (kind === 'beneficial' && outcome === 'notDetected' && !organismType);
}

/** What a grower asks first: which threats were found, how serious, and what changed. */
export function findingsOf<R extends Rated>(readings: readonly R[]): Findings<R> {
  const found = (some: R[]): R[] =>
    some.filter(isFound).sort((a, b) => seriousness(b) - seriousness(a));
  const threats = readings.filter(mayBeThreat);
  const beneficials = readings.filter((reading) => isOrganism(reading) && !mayBeThreat(reading));

  function verdict(): Verdict {
    const [worst] = found(threats);
    if (worst && worst.level !== 'low') return worst.level ?? 'unrated';
    const unanswered = threats.filter(({ outcome }) => outcome === 'inconclusive');
    if (unanswered.some(({ isPending }) => !isPending)) return 'inconclusive';
    if (unanswered.length > 0) return 'pending';
    if (worst) return 'low';
    return threats.length > 0 ? 'clear' : 'untested';
  }
  return {
    threats: found(threats),
    beneficials: found(beneficials),
    cleared: threats.filter(({ change }) => change === 'cleared'),
    pending: readings.filter(({ isPending }) => isPending),
    tested: { threat: threats.length > 0, beneficial: beneficials.length > 0 },
    verdict: verdict(),
  };
}

export type Tone = 'danger' | 'warning' | 'good' | 'neutral';

/** How worrying a verdict is. */
export function toneOf(verdict: Verdict): Tone {
  if (verdict === 'high') return 'danger';
  if (verdict === 'low' || verdict === 'clear') return 'good';
  return verdict === 'untested' ? 'neutral' : 'warning';
}

/** Much of a threat is bad, much of a beneficial organism is good, and a property is best in range. */
export function levelTone(reading: Pick<Reading, 'kind' | 'level'>): Tone {
  const { kind, level } = reading;
  if (kind === 'threat') return toneOf(level ?? 'unrated');
  if (isOrganism(reading)) return level === 'high' || level === 'medium' ? 'good' : 'neutral';
  if (!level) return 'neutral';
  return level === 'medium' ? 'good' : 'warning';
}

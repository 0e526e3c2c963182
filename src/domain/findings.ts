import {
  LEVELS,
  levelOf,
  type Level,
  type OrganismGroup,
  type OrganismType,
  type Qualifier,
} from './results';
import { fold } from './text';

export interface Reading {
  name: string;
  moType?: OrganismType | null;
  possibleThreat?: boolean | string;
  concentration?: number | null;
  qualifier?: Qualifier | null;
  umc?: string;
  interpretation?: string;
}

export type Readings<R extends Reading = Reading> = Record<OrganismGroup, readonly R[]>;

export type Change = 'new' | 'up' | 'down' | 'steady';

export interface Finding<R extends Reading> {
  reading: R;
  level: Level | null;
  /** Null when last time's result gives nothing to compare with. */
  change: Change | null;
}

export interface Findings<R extends Reading> {
  /** The most serious first. */
  threats: Finding<R>[];
  beneficials: Finding<R>[];
  /** Threats found last time that were looked for again and not detected. */
  cleared: R[];
  /** `unrated` means threats that the laboratory gave no level; `untested`, no organisms at all. */
  verdict: Level | 'unrated' | 'clear' | 'untested';
}

/** qPCR replicates commonly differ by a cycle, which is a factor of two: less is not a change. */
export const NOTABLE_FACTOR = 2;

function named(readings: readonly Reading[], name: string): Reading | undefined {
  return readings.find((reading) => fold(reading.name) === fold(name));
}

export function changeOf(reading: Reading, previous: Readings | null): Change | null {
  if (!previous) return null;
  if (named(previous.notDetecteds, reading.name)) return 'new';
  const before = named([...previous.threats, ...previous.beneficials], reading.name);
  if (!before?.concentration || !reading.concentration) return null;
  if (before.qualifier || reading.qualifier || before.umc !== reading.umc) return null;
  const ratio = reading.concentration / before.concentration;
  if (ratio >= NOTABLE_FACTOR) return 'up';
  return ratio <= 1 / NOTABLE_FACTOR ? 'down' : 'steady';
}

/** What a grower asks first: which threats were found, how serious, and what changed. */
export function findingsOf<R extends Reading>(
  current: Readings<R>,
  previous: Readings | null,
): Findings<R> {
  const rank = ({ level }: Finding<R>): number => (level ? LEVELS.indexOf(level) : 0.5);
  const assess = (readings: readonly R[]): Finding<R>[] =>
    readings
      .map((reading) => ({
        reading,
        level: levelOf(reading.interpretation),
        change: changeOf(reading, previous),
      }))
      .sort((a, b) => rank(b) - rank(a));

  const threats = assess(current.threats);
  const tested = current.beneficials.length + current.notDetecteds.length > 0;
  const [worst] = threats;
  return {
    threats,
    beneficials: assess(current.beneficials),
    cleared: current.notDetecteds.filter(({ name }) => named(previous?.threats ?? [], name)),
    verdict: worst ? (worst.level ?? 'unrated') : tested ? 'clear' : 'untested',
  };
}

export type Verdict = Findings<Reading>['verdict'];

type Tone = 'danger' | 'warning' | 'good' | 'neutral';

/** How worrying a verdict is. */
export function toneOf(verdict: Verdict): Tone {
  if (verdict === 'high') return 'danger';
  if (verdict === 'medium' || verdict === 'unrated') return 'warning';
  return verdict === 'untested' ? 'neutral' : 'good';
}

/** Much of a threat is bad, and much of a beneficial organism is good. */
export function levelTone(group: 'threats' | 'beneficials', level: Level | null): Tone {
  if (group === 'threats') return toneOf(level ?? 'unrated');
  return level === 'high' || level === 'medium' ? 'good' : 'neutral';
}

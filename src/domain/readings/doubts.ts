/** What a reviewer should look at twice. None of it stops a publication. */
import { isOrganism, type Reading } from './reading';
import { convert } from './units';

export const DOUBTS = ['missing', 'implausible', 'large_change'] as const;

const PH = { least: 3, most: 10.5, jump: 1 };
/** So early a Cq is an artefact of the baseline. */
const EARLIEST_CQ = 8;
/** A misplaced decimal mark, or a wrong unit, puts a value this many times outside its range. */
const FAR_OUTSIDE = 10;
const TEXTURE = { parts: ['sand', 'silt', 'clay'], slack: 3 };
/** Organisms vary by a factor of ten between neighbouring cores. */
const JUMP = { property: 3, organism: 100 };

const isPh = ({ test }: Pick<Reading, 'test'>): boolean => test === 'ph' || test === 'bufferPh';

function textureFailsToAddUp(all: readonly Reading[]): boolean {
  const shares = TEXTURE.parts.flatMap((part) => {
    const { value = null, unit = '' } = all.find(({ test }) => test === part) ?? {};
    return (value === null ? null : convert(value, unit, '%')) ?? [];
  });
  const total = shares.reduce((sum, share) => sum + share, 0);
  return shares.length === TEXTURE.parts.length && Math.abs(total - 100) > TEXTURE.slack;
}

/** `all` are the readings of the same sample, each with its range. */
export function isImplausible(reading: Reading, all: readonly Reading[]): boolean {
  const { value, qualifier, cq, low, high } = reading;
  if (isOrganism(reading)) return cq !== null && cq < EARLIEST_CQ;
  if (value === null || qualifier) return false;
  if (isPh(reading)) return value < PH.least || value > PH.most;
  if (TEXTURE.parts.includes(reading.test) && textureFailsToAddUp(all)) return true;
  return (
    (high !== null && value > high * FAR_OUTSIDE) || (low !== null && value < low / FAR_OUTSIDE)
  );
}

type Amount = Pick<Reading, 'value' | 'qualifier' | 'unit'>;

export function isLargeChange(before: Amount, now: Reading): boolean {
  const was = before.value === null ? null : convert(before.value, before.unit, now.unit);
  if (was === null || now.value === null || before.qualifier || now.qualifier) return false;
  if (isPh(now)) return Math.abs(now.value - was) > PH.jump;
  const factor = isOrganism(now) ? JUMP.organism : JUMP.property;
  return now.value !== was && Math.max(now.value, was) >= factor * Math.min(now.value, was);
}

import type { Depth } from '../../domain/readings/depth';
import type { Finding, Findings } from '../../domain/readings/findings';
import { knownMethod } from '../../domain/readings/methods';
import type { Disease } from '../../domain/readings/organisms';
import { isPropertyCode } from '../../domain/readings/properties';
import { isOrganism, type Range, type Reading, type Test } from '../../domain/readings/reading';
import { textureClassOf } from '../../domain/readings/textures';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { testWords } from '../tests';
import type { resultWords } from '.';

type Named = Pick<Test, 'test' | 'kind'>;
type Titled = Named & Pick<Test, 'harm'> & { disease?: string | null };
type Amount = Pick<Reading, 'outcome' | 'isPending' | 'qualifier' | 'digits' | 'unit'>;
type Levelled = Named & Pick<Reading, 'level' | 'interpretation'>;

interface Earlier {
  date: string;
  /** Set for imported history. */
  source: string | null;
}

type Compared = Finding & { previous?: Earlier | null };

/** The wording of results, which the screens, the PDF and the CSV share. */
export interface ResultPhrases {
  name: (test: Named) => string;
  /** A threat by its disease, in the reader's language if we know it. Any other test by its name. */
  title: (test: Titled) => string;
  /** The title and then, in brackets, the organism. */
  fullName: (test: Titled) => string;
  method: (method: string) => string;
  /** An organism's type and the harm that it does. */
  about: (test: Pick<Test, 'organismType' | 'harm'> & { disease?: string | null }) => string;
  /** The value with its digits and unit, or else the outcome in words. */
  amount: (reading: Amount) => string;
  level: (reading: Levelled) => string;
  range: (range: Range) => string;
  /** What the previous reading was, and when. */
  before: (previous: Reading & Earlier) => string;
  depth: (depth: Depth | null) => string;
  texture: (texture: string) => string;
  inhibition: (percentage: number) => string;
  bioControl: (verdict: boolean | string) => string;
  verdict: (findings: Findings) => string;
  /** The sentences under the verdict. */
  summary: (findings: Findings<Compared>) => string;
}

function join(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

type Words = TranslatorOf<typeof resultWords>;

export function yesOrNo(t: Words, verdict: boolean | string): string {
  return typeof verdict === 'string' ? verdict : t(verdict ? 'yes' : 'no');
}

function levelText(t: Words, reading: Levelled): string {
  const { level, test, interpretation } = reading;
  if (!level) return interpretation;
  if (isOrganism(reading)) return t(`level.${level}`);
  return t(`${test === 'ph' ? 'ph' : 'amount'}.${level}`);
}

function comparison(t: Words, format: Format, readings: Compared[]): string | null {
  const earlier = readings.flatMap(({ previous }) => previous ?? []);
  const [first] = earlier;
  if (!first) return null;
  if (earlier.some(({ date }) => date !== first.date)) return t('comparedWithEach');
  const { source } = first;
  if (source === null) return t('comparedWith', { date: format.date(first.date) });
  return t('comparedWithHistory', { date: format.day(first.date), source });
}

function summary(
  t: Words,
  format: Format,
  findings: Findings<Compared>,
  nameOf: (test: Titled) => string,
): string {
  const { verdict, threats, beneficials, cleared, pending, tested } = findings;
  if (!tested.threat && !tested.beneficial) return t('noOrganisms');
  const namesOf = (readings: Compared[]): string[] => [...new Set(readings.map(nameOf))];
  const worst = namesOf(threats.filter(({ level }) => level === verdict && level !== 'low'));
  const counts = [
    tested.threat && t('threatCount', { count: namesOf(threats).length }),
    tested.beneficial && t('beneficialCount', { count: namesOf(beneficials).length }),
  ];
  return join(
    worst.length > 0 && `${format.list(worst)}.`,
    pending.length > 0 && t('awaited', { names: format.list(namesOf(pending)) }),
    `${counts.filter(Boolean).join(', ')}.`,
    comparison(t, format, [...threats, ...beneficials, ...cleared]),
    cleared.length > 0 && t('cleared', { names: format.list(namesOf(cleared)) }),
  );
}

export function resultPhrases(
  t: Words,
  names: TranslatorOf<typeof testWords>,
  format: Format,
): ResultPhrases {
  const limit = (value: number | null): string => format.reported(String(value));

  function amount({ outcome, isPending, qualifier, digits, unit }: Amount): string {
    if (isPending) return t('retestPending');
    if (outcome === 'amount') return join(qualifier, format.reported(digits), format.unit(unit));
    return t(outcome === 'detected' ? 'notQuantified' : outcome);
  }

  const name = ({ test, kind }: Named): string =>
    kind === 'property' && isPropertyCode(test) ? names(`test.${test}`) : test;
  const diseaseOf = ({ disease, harm }: Titled): string =>
    disease ? names(`disease.${disease as Disease}`) : harm;
  const fullName = (test: Titled): string =>
    diseaseOf(test) ? `${diseaseOf(test)} (${test.test})` : name(test);

  return {
    name,
    fullName,
    title: (test) => diseaseOf(test) || name(test),
    method(method) {
      const code = knownMethod(method);
      return code ? names(`method.${code}`) : method;
    },
    about: ({ organismType, harm, disease }) =>
      [
        organismType && t(`type.${organismType}`),
        harm || (disease && names(`disease.${disease as Disease}`)),
      ]
        .filter(Boolean)
        .join(' · '),
    amount,
    level: (reading) => levelText(t, reading),
    range({ low, high }) {
      if (low === null && high === null) return '';
      const ends = low === null ? 'high' : high === null ? 'low' : 'both';
      return t(`range.${ends}`, { low: limit(low ?? 0), high: limit(high ?? 0) });
    },
    before(previous) {
      const { date, source } = previous;
      const was = t('before', {
        value: amount(previous),
        date: source === null ? format.date(date) : format.day(date),
      });
      return source === null ? was : `${was} (${t('imported', { source })})`;
    },
    depth: format.depth,
    texture(texture) {
      const known = textureClassOf(texture);
      return known ? names(`texture.${known}`) : texture;
    },
    inhibition: (percentage) => t('inhibitionOf', { value: format.number(percentage) }),
    bioControl: (verdict) => (verdict === '' ? '' : `${t('bioControl')}: ${yesOrNo(t, verdict)}`),
    verdict: ({ verdict, tested }) =>
      t(
        verdict === 'untested' && tested.beneficial
          ? 'verdict.noThreatTests'
          : `verdict.${verdict}`,
      ),
    summary: (findings) => summary(t, format, findings, fullName),
  };
}

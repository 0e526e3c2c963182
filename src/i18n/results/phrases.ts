import type { Findings, Reading } from '../../domain/findings';
import { levelOf, type Level, type Qualifier, type SoilTest } from '../../domain/results';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { resultWords } from '.';

export interface SoilDetail {
  qualifier: Qualifier | null;
  unit: string;
}

/** The wording of results, which the viewer and the PDF share. */
export interface ResultPhrases {
  /** An organism's type and the harm that it does. */
  about: (reading: Reading) => string;
  amount: (reading: Reading) => string;
  interpretation: (reading: Reading) => string;
  soilValue: (value: number, detail: SoilDetail | null) => string;
  soilLevel: (test: SoilTest, level: Level) => string;
  inhibition: (percentage: number) => string;
  bioControl: (verdict: boolean | string) => string;
  /** The sentences under the verdict. `previousDate` is when the area was last sampled. */
  summary: (findings: Findings<Reading>, previousDate: string | undefined) => string;
}

function join(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

type Words = TranslatorOf<typeof resultWords>;

export function levelText(t: Words, { interpretation = '' }: Reading): string {
  const level = levelOf(interpretation);
  return level ? t(`level.${level}`) : interpretation;
}

export function soilLevelText(t: Words, test: SoilTest, level: Level): string {
  return t(`${test === 'ph' ? 'ph' : 'amount'}.${level}`);
}

export function verdictText(t: Words, verdict: boolean | string): string {
  return typeof verdict === 'string' ? verdict : t(verdict ? 'yes' : 'no');
}

export function resultPhrases(t: Words, format: Format): ResultPhrases {
  return {
    about: ({ moType, possibleThreat }) =>
      [moType && t(`type.${moType}`), typeof possibleThreat === 'string' && possibleThreat]
        .filter(Boolean)
        .join(' · '),
    amount: ({ concentration, qualifier, umc }) =>
      typeof concentration === 'number'
        ? join(qualifier, format.magnitude(concentration), umc)
        : t('notQuantified'),
    interpretation: (reading) => levelText(t, reading),
    soilValue: (value, detail) => join(detail?.qualifier, format.number(value), detail?.unit),
    soilLevel: (test, level) => soilLevelText(t, test, level),
    inhibition: (percentage) => t('inhibitionOf', { value: format.number(percentage) }),
    bioControl: (verdict) =>
      verdict === '' ? '' : `${t('bioControl')}: ${verdictText(t, verdict)}`,
    summary({ verdict, threats, beneficials, cleared }, previousDate) {
      if (verdict === 'untested') return t('noOrganisms');
      const threatCount = t('threatCount', { count: threats.length });
      const worst = threats.filter(({ level }) => level === verdict && level !== 'low');
      return join(
        worst.length > 0 ? `${format.list(worst.map(({ reading }) => reading.name))}.` : null,
        `${threatCount}, ${t('beneficialCount', { count: beneficials.length })}.`,
        previousDate && t('comparedWith', { date: format.date(previousDate) }),
        cleared.length > 0
          ? t('cleared', { names: format.list(cleared.map(({ name }) => name)) })
          : null,
      );
    },
  };
}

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
  amount: (reading: Reading) => string;
  interpretation: (reading: Reading) => string;
  soilValue: (value: number, detail: SoilDetail | null) => string;
  soilLevel: (test: SoilTest, level: Level) => string;
  /** The sentences under the verdict. `previousDate` is when the area was last sampled. */
  summary: (findings: Findings<Reading>, previousDate: string | undefined) => string;
}

function join(...parts: (string | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function resultPhrases(t: TranslatorOf<typeof resultWords>, format: Format): ResultPhrases {
  return {
    amount: ({ concentration, qualifier, umc }) =>
      typeof concentration === 'number'
        ? join(qualifier, format.magnitude(concentration), umc)
        : t('notQuantified'),
    interpretation({ interpretation = '' }) {
      const level = levelOf(interpretation);
      return level ? t(`level.${level}`) : interpretation;
    },
    soilValue: (value, detail) => join(detail?.qualifier, format.number(value), detail?.unit),
    soilLevel: (test, level) => t(`${test === 'ph' ? 'ph' : 'amount'}.${level}`),
    summary({ verdict, threats, beneficials, cleared }, previousDate) {
      if (verdict === 'untested') return t('noOrganisms');
      const threatCount = t('threatCount', { count: threats.length });
      return join(
        `${threatCount}, ${t('beneficialCount', { count: beneficials.length })}.`,
        previousDate && t('comparedWith', { date: format.date(previousDate) }),
        cleared.length > 0
          ? t('cleared', { names: format.list(cleared.map(({ name }) => name)) })
          : null,
      );
    },
  };
}

import type { TranslatorOf } from '../../../i18n/catalogue';
import { crops } from '../../../i18n/crops';
import { cropName } from '../../../i18n/crops/name';
import { fieldMapWords } from '../../../i18n/field-maps';
import { fieldMapPhrases, type FieldMapPhrases } from '../../../i18n/field-maps/phrases';
import { formatFor, type Format } from '../../../i18n/format';
import { resultWords } from '../../../i18n/results';
import { resultPhrases, type ResultPhrases } from '../../../i18n/results/phrases';
import { testWords } from '../../../i18n/tests';
import { valuationWords } from '../../../i18n/valuation';
import { vocabulary } from '../../../i18n/vocabulary';
import type { Locale } from '../../platform/http/locale';

export interface Wording {
  t: TranslatorOf<typeof resultWords>;
  v: TranslatorOf<typeof valuationWords>;
  names: TranslatorOf<typeof testWords>;
  word: TranslatorOf<typeof vocabulary>;
  crop: (key: string) => string;
  format: Format;
  phrases: ResultPhrases;
  mapWords: TranslatorOf<typeof fieldMapWords>;
  maps: FieldMapPhrases;
}

export async function wordingFor({ language, timeZone, units }: Locale): Promise<Wording> {
  const t = await resultWords.load(language);
  const names = await testWords.load(language);
  const cropWords = await crops.load(language);
  const format = formatFor(language, timeZone, units);
  const phrases = resultPhrases(t, names, format);
  const mapWords = await fieldMapWords.load(language);
  return {
    t,
    v: await valuationWords.load(language),
    names,
    word: await vocabulary.load(language),
    crop: (key) => cropName(cropWords, key),
    format,
    phrases,
    mapWords,
    maps: fieldMapPhrases(mapWords, phrases, format),
  };
}

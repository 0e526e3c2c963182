import type { Language } from '../../src/domain/language';
import { LOCALES } from '../../src/i18n/format';

const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte'] as const;
const AGE_UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

export function sizeIn(language: Language, bytes: number): string {
  const power = Math.max(
    1,
    Math.min(BYTE_UNITS.length, Math.floor(Math.log10(Number(bytes.toPrecision(2))) / 3)),
  );
  const style = {
    style: 'unit',
    unit: BYTE_UNITS[power - 1],
    maximumSignificantDigits: 2,
  } as const;
  return new Intl.NumberFormat(LOCALES[language], style).format(bytes / 1000 ** power);
}

/** Such as "3 hours ago". */
export function ageIn(language: Language, instant: string): string {
  const age = Date.now() - Date.parse(instant);
  const format = new Intl.RelativeTimeFormat(LOCALES[language], { numeric: 'auto' });
  const [unit, length] = AGE_UNITS.find(([, milliseconds]) => age >= milliseconds) ?? [];
  return unit && length
    ? format.format(-Math.floor(age / length), unit)
    : format.format(0, 'second');
}

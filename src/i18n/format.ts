import type { CalendarDate } from '../domain/dates';
import type { Language } from '../domain/language';
import type { Depth } from '../domain/readings/depth';
import { CM_PER_INCH, HECTARES_PER_ACRE, type UnitSystem } from '../domain/units';

/** The regions that Edafo is mostly used in. They decide the decimal mark and the order of a date. */
export const LOCALES: Record<Language, string> = { en: 'en-GB', es: 'es-MX', pt: 'pt-BR' };

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  pt: 'Português',
};

/** The words within units. Each gives a spelling that is read back as the same unit. */
const UNIT_WORDS: Record<Language, Partial<Record<string, string>>> = {
  en: {},
  es: { copies: 'copias', CFU: 'UFC', individuals: 'individuos', DNA: 'ADN' },
  pt: { copies: 'cópias', CFU: 'UFC', individuals: 'indivíduos' },
};

export interface Format {
  units: UnitSystem;
  /** A calendar date, which no time zone shifts. */
  day: (date: CalendarDate) => string;
  /** The day of an instant, where the reader is. */
  date: (instant: string) => string;
  dateTime: (instant: string) => string;
  /** With exactly `decimals` places, or else as many as the value has. */
  number: (value: number, decimals?: number) => string;
  /** Takes hectares, and shows them or acres. */
  hectares: (size: number | null) => string;
  /** In centimetres or inches. Empty where it was not recorded. */
  depth: (depth: Depth | null) => string;
  money: (amount: number, currency: string) => string;
  /** A laboratory's value with every digit that it reported: `6.20`, `12345` or `3.2e5`. */
  reported: (digits: string) => string;
  /** A figure of our own, such as a mean, to three digits: 3.21 × 10⁵. */
  magnitude: (value: number) => string;
  /** A reading's unit in the reader's language, such as `UFC/g`. Files keep the stored one. */
  unit: (unit: string) => string;
  list: (items: readonly string[]) => string;
}

export function superscript(exponent: number): string {
  return String(exponent)
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
}

/** A date formatter is slow to make, and many screens show no date. */
function dateFormat(locale: string, options: Intl.DateTimeFormatOptions): (date: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (date) => (format ??= new Intl.DateTimeFormat(locale, options)).format(new Date(date));
}

export function formatFor(
  language: Language,
  timeZone?: string,
  units: UnitSystem = 'metric',
): Format {
  const locale = LOCALES[language];
  const parts = { day: 'numeric', month: 'short', year: 'numeric' } as const;
  const days = dateFormat(locale, { ...parts, timeZone: 'UTC' });
  const dates = dateFormat(locale, { ...parts, timeZone });
  const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  const times = dateFormat(locale, { ...parts, ...clock, timeZone });
  const numbers = new Map<number | undefined, Intl.NumberFormat>();

  const number: Format['number'] = (value, decimals) => {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 6 };
    const format = numbers.get(decimals) ?? new Intl.NumberFormat(locale, digits);
    numbers.set(decimals, format);
    return format.format(value);
  };

  const [land, landUnit, layerUnit] =
    units === 'us' ? [HECTARES_PER_ACRE, 'ac', 'in'] : [1, 'Ha', 'cm'];
  const level = (cm: number): string =>
    number(units === 'us' ? Number((cm / CM_PER_INCH).toFixed(2)) : cm);

  return {
    units,
    day: days,
    date: dates,
    dateTime: times,
    number,
    hectares: (size) => `${size ? number(size / land, 2) : 0}\u00a0${landUnit}`,
    depth: (depth) => (depth ? `${level(depth.top)}–${level(depth.bottom)}\u00a0${layerUnit}` : ''),
    money: (amount, currency) => `${number(amount, 2)}\u00a0${currency}`,
    reported(digits) {
      const [mantissa = '', exponent] = digits.split('e');
      const plain = number(Number(mantissa), Math.min(20, mantissa.split('.')[1]?.length ?? 0));
      return exponent ? `${plain}\u00a0×\u00a010${superscript(Number(exponent))}` : plain;
    },
    magnitude(value) {
      if (value === 0 || (value >= 0.001 && value < 1000)) return number(value);
      const [mantissa, exponent] = value.toExponential(2).split('e').map(Number);
      return `${number(mantissa ?? 0)}\u00a0×\u00a010${superscript(exponent ?? 0)}`;
    },
    unit: (unit) =>
      unit.replace(
        /\b(copies|CFU|individuals|DNA)\b/,
        (word) => UNIT_WORDS[language][word] ?? word,
      ),
    list: (items) => new Intl.ListFormat(locale).format(items),
  };
}

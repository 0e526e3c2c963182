import { useMemo } from 'react';
import type { CalendarDate } from '../../domain/dates';
import { LOCALES } from '../../i18n/format';
import { useLanguage } from '../../ui/language';

const LENGTHS = {
  short: { weekday: 'short', day: 'numeric' },
  medium: { weekday: 'short', day: 'numeric', month: 'short' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
} as const;

/** Names a day with its weekday, which is what work is planned by. */
export function useDayName(length: keyof typeof LENGTHS): (day: CalendarDate) => string {
  const language = useLanguage();
  return useMemo(() => {
    const options = { ...LENGTHS[length], timeZone: 'UTC' };
    const format = new Intl.DateTimeFormat(LOCALES[language], options);
    return (day) => format.format(new Date(day));
  }, [language, length]);
}

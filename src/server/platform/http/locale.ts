import type { HonoRequest } from 'hono';
import { pickLanguage, type Language } from '../../../domain/language';
import { pickUnits, type UnitSystem } from '../../../domain/units';

/** How a caller reads: it decides the language, the units and the days of reports and mail. */
export interface Locale {
  language: Language;
  timeZone: string;
  /** Without it, metric. */
  units?: UnitSystem;
}

/** Building a formatter is slow, and there are only a few hundred zones. */
const knownZones = new Set<string>();

function zoneOrUtc(timeZone = 'UTC'): string {
  if (knownZones.has(timeZone)) return timeZone;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    knownZones.add(known);
    return known;
  } catch {
    return 'UTC';
  }
}

export function localeOf(request: HonoRequest): Locale {
  return {
    language: pickLanguage(...(request.header('accept-language')?.split(',') ?? [])),
    timeZone: zoneOrUtc(request.header('time-zone')),
    units: pickUnits(request.header('units')),
  };
}

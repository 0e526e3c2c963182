declare const Temporal: { Now: { timeZoneId: () => string } } | undefined;

/**
 * The device's IANA time zone. A page's first `Intl` formatter loads every locale's name, which
 * would hold back its first call for a tenth of a second on a slow phone.
 */
export function deviceTimeZone(): string {
  if (typeof Temporal !== 'undefined') return Temporal.Now.timeZoneId();
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

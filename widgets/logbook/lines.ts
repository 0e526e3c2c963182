import type { LogEntry } from '../../src/contract/farms/logbook';
import type { NamedApplication } from './application-card';

export type Line = LogEntry | NamedApplication;

/**
 * The entries that have loaded, with the applications from elsewhere among them, newest first. While
 * more entries are to come, older applications wait for them.
 */
export function linesOf(
  entries: LogEntry[],
  applications: NamedApplication[],
  isWhole: boolean,
): Line[] {
  const oldest = isWhole ? '' : (entries.at(-1)?.date ?? '');
  const others = applications.filter(({ origin, date }) => origin !== 'logbook' && date >= oldest);
  return [...entries, ...others].sort((a, b) => b.date.localeCompare(a.date));
}

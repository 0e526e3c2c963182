import type { ObjectOf, reportFields } from '../../../contract/toolkit';
import type { Queries } from '../db/database';
import { scopeTo } from '../db/scope';
import type { Caller } from '../callers/caller';
import { callerOfKey } from '../callers/identify';
import type { Context } from '../http/handler';
import { Refusal } from '../http/refusal';
import type { Services } from '../services';
import type { ReportOptions } from './document';

/** The value for a reply's `link` to a report. It names the caller, whose scope the report gets. */
export function reportLink(
  { caller, locale }: Context,
  path: string,
  parameters: Record<string, string> = {},
): string {
  const reader = { viewer: caller.key, lang: locale.language, timeZone: locale.timeZone };
  const units = locale.units === 'us' && { units: locale.units };
  return `${path}?${new URLSearchParams({ ...parameters, ...reader, ...units })}`;
}

/** The database as the viewer named in a report's link sees it now, and how to write for them. */
export async function openReport(
  { database, settings }: Services,
  { viewer, lang, timeZone, units }: ObjectOf<typeof reportFields>,
): Promise<{ db: Queries; caller: Caller; options: ReportOptions }> {
  const caller = await callerOfKey(database, viewer);
  if (!caller) throw new Refusal('link_expired');
  return {
    db: scopeTo(database, caller),
    caller,
    options: { language: lang, timeZone, units, demo: settings.kind === 'demo' },
  };
}

import type { ObjectOf, reportFields } from '../../../contract/toolkit';
import type { Queries } from '../db/database';
import { scopeTo } from '../db/scope';
import type { Caller } from '../callers/caller';
import { callerOfKey } from '../callers/identify';
import type { Context, DownloadContext } from '../http/handler';
import { Refusal } from '../http/refusal';
import type { ReportOptions } from './document';

/** The value for a reply's `link` to a report. It names the caller, whose scope the report gets. */
export function reportLink(
  { caller, locale }: Context,
  path: string,
  parameters: Record<string, string | null | undefined> = {},
): string {
  const reader = { viewer: caller.key, lang: locale.language, timeZone: locale.timeZone };
  const units = locale.units === 'us' && { units: locale.units };
  const given = Object.entries(parameters).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return `${path}?${new URLSearchParams({ ...Object.fromEntries(given), ...reader, ...units })}`;
}

type ReportFields = ObjectOf<typeof reportFields>;

export interface OpenReport<Input> extends DownloadContext<Input> {
  caller: Caller;
  db: Queries;
  options: ReportOptions;
}

/** The database as the viewer named in a report's link sees it now, and how to write for them. */
export async function openReport<Input extends ReportFields>(
  context: DownloadContext<Input>,
): Promise<OpenReport<Input>> {
  const { database, settings, input } = context;
  const { viewer, lang: language, timeZone, units } = input;
  const caller = await callerOfKey(database, viewer);
  if (!caller) throw new Refusal('link_expired');
  const options = { language, timeZone, units, demo: settings.kind === 'demo' };
  return { ...context, caller, db: scopeTo(database, caller), options };
}

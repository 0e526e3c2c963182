import { eq } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import type * as calls from '../../../contract/farms/logbook';
import { can } from '../../../domain/abilities';
import { dayIn, isStillToCome } from '../../../domain/dates';
import { newId } from '../../../domain/ids';
import { editsAfter } from '../../../domain/logbook';
import { fullName } from '../../../domain/text';
import { recordFarmEvent } from '../../accounts/audit/record';
import { nextRevision } from '../../platform/db/revisions';
import { find, insertAll, updateRow } from '../../platform/db/rows';
import { areas, logEntries, logPhotos, organizations, users } from '../../platform/db/schema';
import { claimFiles } from '../../platform/files/references';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { renewApplication } from './application';
import { loadEntry } from './queries';

type Evidence = NonNullable<InputOf<typeof calls.createLogEntry>['photographicEvidence']>;

function refuseFuture(date: string | undefined, now: Date): void {
  if (date && isStillToCome(date, now)) throw Refusal.ofField('date', 'in_future');
}

async function replacePhotos(context: Context, entryId: string, evidence: Evidence): Promise<void> {
  const { db } = context;
  // Before the old rows go, because it is through them that a colleague's photos are visible.
  const fileIdOf = await claimFiles(
    context,
    evidence.map(({ img }) => img),
  );
  await db.delete(logPhotos).where(eq(logPhotos.entryId, entryId));
  const rows = evidence.flatMap(({ img, location, date }, position) => {
    const fileId = fileIdOf(img);
    return fileId
      ? { entryId, position, fileId, location, takenAt: date ? new Date(date) : null }
      : [];
  });
  await insertAll(db, logPhotos, rows);
}

export const createLogEntry: Handler<typeof calls.createLogEntry> = async (context) => {
  const { db, input, caller, now } = context;
  refuseFuture(input.date, now);
  const area = input.soilArea ? await find(db, areas, input.soilArea) : undefined;
  const organizationId =
    input.organizationId ?? input.client ?? area?.organizationId ?? caller.organizationId;
  if (!organizationId) throw Refusal.ofField('organizationId', 'required');
  const { kind } = await find(db, organizations, organizationId);
  if (area && area.organizationId !== organizationId) throw new Refusal('not_found');

  const id = input._id ?? newId();
  await db.insert(logEntries).values({
    id,
    organizationId,
    areaId: area?.id,
    type: kind === 'prospect' ? 'PROSPECT' : input.type,
    subject: input.subject,
    date: input.date ?? dayIn(now, context.locale.timeZone),
    description: input.description,
    authorId: caller.userId,
    createdAt: now,
  });
  await replacePhotos(context, id, input.photographicEvidence ?? []);
  await renewApplication(context, id, input.applied);
  return { logBook: await loadEntry(db, id) };
};

export const updateLogEntry: Handler<typeof calls.updateLogEntry> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  refuseFuture(input.date, now);
  const entry = await find(db, logEntries, input._id, { lock: true });
  const { id, organizationId } = entry;
  const revision = nextRevision(entry, input.revision);
  const area = input.soilArea ? await find(db, areas, input.soilArea) : undefined;
  if (area && area.organizationId !== organizationId) throw new Refusal('not_found');

  const old = await loadEntry(db, id);
  const { subject, date, description } = input;
  const areaId = input.withoutArea ? null : area?.id;
  await updateRow(db, logEntries, id, { subject, date, description, areaId, revision });
  if (input.photographicEvidence) await replacePhotos(context, id, input.photographicEvidence);
  await renewApplication(context, id, input.applied ?? old.applied);
  await recordFarmEvent(context, 'log', entry, 'edited');

  const logBook = await loadEntry(db, id);
  if (logBook.photographicEvidence.length === 0)
    throw Refusal.ofField('photographicEvidence', 'too_few');
  const editor = fullName(await find(unscoped, users, caller.userId));
  const edits = editsAfter(old, logBook, editor, now);
  await updateRow(db, logEntries, id, { edits });
  return { logBook: { ...logBook, edits } };
};

export const deleteLogEntry: Handler<typeof calls.deleteLogEntry> = async (context) => {
  const { db, input, caller } = context;
  const entry = await find(db, logEntries, input.id, { lock: true });
  if (entry.authorId !== caller.userId && !can(caller, 'fieldWork')) throw new Refusal('forbidden');
  await db.delete(logEntries).where(eq(logEntries.id, entry.id));
  await recordFarmEvent(context, 'log', entry, 'deleted', { subjectName: entry.date });
  return {};
};

import { desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { LogEntry } from '../../../contract/farms/logbook';
import { fileReference } from '../../../domain/files';
import { appliedIn } from '../../../domain/logbook';
import { fullName } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { only } from '../../platform/db/rows';
import { iso } from '../../../domain/dates';
import { groupBy } from '../../../domain/group';
import { paged } from '../../platform/db/paging';
import { applications, areas, logEntries, logPhotos, users } from '../../platform/db/schema';

/** Entries, newest first: one page of them, or all when there is no `page`. */
export async function selectEntries(
  db: Queries,
  where: SQL | undefined,
  page?: number,
): Promise<LogEntry[]> {
  const query = db
    .select({
      entry: logEntries,
      areaName: areas.name,
      application: applications,
      author: { name: users.name, lastName: users.lastName },
    })
    .from(logEntries)
    .innerJoin(users, eq(users.id, logEntries.authorId))
    .leftJoin(areas, eq(areas.id, logEntries.areaId))
    .leftJoin(applications, eq(applications.entryId, logEntries.id))
    .where(where)
    .orderBy(desc(logEntries.date), desc(logEntries.createdAt), logEntries.id);
  const rows = await (page === undefined ? query : paged(query, page));
  const ids = rows.map(({ entry }) => entry.id);
  const photos = groupBy(
    await db
      .select()
      .from(logPhotos)
      .where(inArray(logPhotos.entryId, ids))
      .orderBy(logPhotos.position),
    (photo) => photo.entryId,
  );

  return rows.map(({ entry, areaName, application, author }) => ({
    ...entry,
    _id: entry.id,
    soilArea: entry.areaId,
    areaName,
    applied: appliedIn(entry.subject, application ?? undefined),
    author: { _id: entry.authorId, name: fullName(author) },
    photographicEvidence: (photos.get(entry.id) ?? []).map(({ fileId, location, takenAt }) => ({
      img: fileReference(fileId),
      urlImg: fileReference(fileId),
      location,
      date: iso(takenAt),
    })),
  }));
}

export async function loadEntry(db: Queries, id: string): Promise<LogEntry> {
  return only(await selectEntries(db, eq(logEntries.id, id)));
}

import { Readable } from 'node:stream';
import { getTableName } from 'drizzle-orm';
import type * as calls from '../../../contract/operations/data-export';
import { can } from '../../../domain/abilities';
import { fold } from '../../../domain/text';
import { recordEvent } from '../../accounts/audit/record';
import { errorCode, type Queries } from '../../platform/db/database';
import { find, type Row } from '../../platform/db/rows';
import { areas, files, organizations } from '../../platform/db/schema';
import { scopeTo } from '../../platform/db/scope';
import { callerOfKey } from '../../platform/callers/identify';
import type { FileStore } from '../../platform/files/store';
import type { DownloadHandler, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { logFailure } from '../../platform/log';
import type { Caller } from '../../platform/callers/caller';
import { columnsOf, EXPORTED, pagesOf, type Line } from './tables';
import { asCsv, asGeoJson, asJson } from './texts';

export const requestDataExport: Handler<typeof calls.requestDataExport> = async (context) => {
  const { db, caller, input } = context;
  const wanted = input.clientId ?? caller.organizationId;
  if (!wanted) throw Refusal.ofField('clientId', 'required');
  const { id, name } = await find(db, organizations, wanted);
  await recordEvent(context, {
    subject: 'organization',
    subjectId: id,
    subjectName: name,
    organizationId: id,
    action: 'exported',
  });
  return { url: `admin/export/${id}?${new URLSearchParams({ viewer: caller.key })}` };
};

const NOBODY = '00000000-0000-0000-0000-000000000000';

/** Whoever asks, the export holds what the farm itself may see: nothing unpublished, for one. */
function farmItself({ id, distributorId }: Row<typeof organizations>): Caller {
  const person = { key: NOBODY, userId: NOBODY, sessionId: null, permissions: [] };
  return {
    ...person,
    role: 'ORG_USER_ADMIN',
    distributorId,
    organizationId: id,
    laboratoryId: null,
  };
}

/** Each entry is read only when its turn comes, so the size of a farm does not matter. */
async function zipOf(db: Queries, fileStore: FileStore): Promise<Readable> {
  const uploads: Line[] = [];
  const stored = { id: files.id, name: files.name, key: files.storageKey };
  for await (const page of pagesOf(db, files, stored)) uploads.push(...page);

  const zip = new (await import('yazl')).ZipFile();
  // Its reader is told of a failure. Without a listener, one that came first would end the process.
  const output = (zip.outputStream as Readable).on('error', () => undefined);
  // Breaking the download off keeps a part from passing for the whole.
  function breakOff(error: Error): void {
    logFailure('export failed', error);
    output.destroy(new Error('The export was broken off'));
  }
  function add(name: string, content: AsyncIterable<string | Buffer>, compress = true): void {
    zip.addReadStreamLazy(name, { compress }, (done) =>
      done(null, Readable.from(content, { objectMode: false }).on('error', breakOff)),
    );
  }
  async function* bytesOf(key: string): AsyncGenerator<Buffer> {
    yield await fileStore.get(key).catch((error: unknown) => {
      // One file that the store has lost must not keep a farm from all the rest.
      if (errorCode(error) !== 'ENOENT') throw error;
      logFailure('file missing from an export', error);
      return Buffer.alloc(0);
    });
  }

  zip.on('error', breakOff);
  for (const table of EXPORTED) {
    const name = getTableName(table);
    add(`json/${name}.json`, asJson(pagesOf(db, table)));
    add(`csv/${name}.csv`, asCsv(pagesOf(db, table), Object.keys(columnsOf(table))));
  }
  add('areas.geojson', asGeoJson(pagesOf(db, areas)));
  for (const { name, key } of uploads) add(`files/${String(name)}`, bytesOf(String(key)), false);
  zip.end();
  return output;
}

export const downloadDataExport: DownloadHandler<typeof calls.downloadDataExport> = async (
  { clientId, viewer },
  { database, fileStore, clock },
) => {
  const caller = await callerOfKey(database, viewer);
  if (!caller || !can(caller, 'exportData')) throw new Refusal('link_expired');
  const farm = await find(scopeTo(database, caller), organizations, clientId);
  return {
    body: await zipOf(scopeTo(database, farmItself(farm)), fileStore),
    contentType: 'application/zip',
    filename: `edafo-${fold(farm.name).replaceAll(' ', '-')}-${clock().toISOString().slice(0, 10)}.zip`,
  };
};

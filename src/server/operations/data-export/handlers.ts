import type * as calls from '../../../contract/operations/data-export';
import { can } from '../../../domain/abilities';
import { slugOf } from '../../../domain/file-names';
import { recordFarmEvent } from '../../accounts/audit/record';
import { find, type Row } from '../../platform/db/rows';
import { organizations } from '../../platform/db/schema';
import { scopeTo } from '../../platform/db/scope';
import { callerOfKey } from '../../platform/callers/identify';
import type { DownloadHandler, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import type { Caller } from '../../platform/callers/caller';

export const requestDataExport: Handler<typeof calls.requestDataExport> = async (context) => {
  const { db, caller, input } = context;
  const wanted = input.clientId ?? caller.organizationId;
  if (!wanted) throw Refusal.ofField('clientId', 'required');
  const { id, name } = await find(db, organizations, wanted);
  const farm = { id, organizationId: id };
  await recordFarmEvent(context, 'organization', farm, 'exported', { subjectName: name });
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

export const downloadDataExport: DownloadHandler<typeof calls.downloadDataExport> = async (
  context,
) => {
  const { database, fileStore, clock, input, requester } = context;
  const caller = await callerOfKey(database, input.viewer);
  if (!caller || !can(caller, 'exportData')) throw new Refusal('link_expired');
  const farm = await find(scopeTo(database, caller), organizations, input.clientId);
  const { zipOf } = await import('./archive');
  return {
    body: zipOf(requester, scopeTo(database, farmItself(farm)), fileStore),
    contentType: 'application/zip',
    filename: `${slugOf('edafo', farm.name, clock().toISOString().slice(0, 10))}.zip`,
  };
};

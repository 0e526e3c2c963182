import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/farms/applications';
import { find } from '../../platform/db/rows';
import { applications, areas, organizations } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { appliedOn, isDone, loadApplications } from './records';

export const listApplications: Handler<typeof calls.listApplications> = async ({ db, input }) => {
  const { client, areaId } = input;
  await find(db, organizations, client);
  if (areaId) await find(db, areas, areaId);
  const ofClient = eq(applications.organizationId, client);
  const onArea = areaId ? appliedOn([areaId]) : undefined;
  return { applications: await loadApplications(db, ofClient, onArea, isDone) };
};

import type * as calls from '../../../contract/results/attention';
import { PAGE_SIZE } from '../../../contract/toolkit';
import { recordEvent } from '../../accounts/audit/record';
import { find, updateRow } from '../../platform/db/rows';
import { distributors } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { countByClient, countViews, listView } from './listing';
import { presentRows } from './rows';
import { sourcesOf } from './views';

export const listAttention: Handler<typeof calls.listAttention> = async (context) => {
  const { db, input } = context;
  const { view = 'all', page = 0, test } = input;
  const window = { offset: page * PAGE_SIZE, limit: PAGE_SIZE };
  const { listed, total } = await listView(db, await sourcesOf(context, input), view, window);
  return { areas: await presentRows(context, { view, test }, listed), total };
};

export const countAttention: Handler<typeof calls.countAttention> = async (context) => ({
  counts: await countViews(context.db, await sourcesOf(context, context.input)),
});

export const countAttentionByClient: Handler<typeof calls.countAttentionByClient> = async (
  context,
) => {
  const sources = await sourcesOf(context, {});
  const any = await countByClient(context.db, sources, 'any');
  const high = await countByClient(context.db, sources, 'high');
  return {
    clients: [...any].map(([_id, count]) => ({ _id, count, high: high.get(_id) ?? 0 })),
  };
};

export const setOldLimit: Handler<typeof calls.setOldLimit> = async (context) => {
  const { db, caller, input } = context;
  const { days, distributorId = caller.distributorId } = input;
  if (!distributorId) throw Refusal.ofField('distributorId', 'required');
  const { id, name } = await find(db, distributors, distributorId, { lock: true });
  await updateRow(db, distributors, id, { oldAfterDays: days });
  const subject = { subject: 'distributor', subjectId: id, subjectName: name };
  await recordEvent(context, { ...subject, distributorId, action: 'old_limit', reason: `${days}` });
  return { success: true };
};

import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/advice-texts';
import { nextRevision } from '../../platform/db/revisions';
import { changeRow, find, insertRow, only, type Row } from '../../platform/db/rows';
import { adviceTexts } from '../../platform/db/schema';
import { folded } from '../../platform/db/search';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';

function present(row: Row<typeof adviceTexts>): calls.AdviceText {
  return { ...row, _id: row.id };
}

export const listAdviceTexts: Handler<typeof calls.listAdviceTexts> = async ({ db }) => {
  const rows = await db
    .select()
    .from(adviceTexts)
    .orderBy(folded(adviceTexts.title), adviceTexts.id);
  return { texts: rows.map(present) };
};

export const createAdviceText: Handler<typeof calls.createAdviceText> = async (context) => {
  const { db, caller, input } = context;
  const { distributorId } = caller;
  if (!distributorId) throw new Refusal('forbidden');
  const values = { ...input, id: input._id, distributorId };
  return { text: present(await insertRow(db, adviceTexts, values)) };
};

export const updateAdviceText: Handler<typeof calls.updateAdviceText> = async ({ db, input }) => {
  const current = await find(db, adviceTexts, input._id, { lock: true });
  const { title, text, test = '', crop = '' } = input;
  const changes = { title, text, test, crop, revision: nextRevision(current, input.revision) };
  return { text: present(await changeRow(db, adviceTexts, current.id, changes)) };
};

export const deleteAdviceText: Handler<typeof calls.deleteAdviceText> = async ({ db, input }) => {
  only(await db.delete(adviceTexts).where(eq(adviceTexts.id, input._id)).returning());
  return { success: true };
};

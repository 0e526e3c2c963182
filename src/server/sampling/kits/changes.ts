import { inArray } from 'drizzle-orm';
import type { InputOf } from '../../../contract/toolkit';
import type * as calls from '../../../contract/sampling/kit-stock';
import { recordEvents } from '../../accounts/audit/record';
import type { Row } from '../../platform/db/rows';
import { kits } from '../../platform/db/schema';
import type { Context, Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { newKitCodes } from './codes';
import { heldBy } from './holders';

type KitRow = Row<typeof kits>;

/** Adds kits to a holder's stock, and returns the codes that were new. */
async function addKits(
  context: Context,
  { codes, kitType, holder }: InputOf<typeof calls.importKits>,
): Promise<string[]> {
  const { db, caller, now } = context;
  const held = await heldBy(context, holder);
  const batch = { ...held, kitType, laboratoryId: caller.laboratoryId, createdAt: now };
  const added = await db
    .insert(kits)
    .values(codes.toSorted().map((code) => ({ ...batch, code })))
    .onConflictDoNothing()
    .returning({ code: kits.code });
  return added.map(({ code }) => code);
}

export const generateKits: Handler<typeof calls.generateKits> = async (context) => {
  const codes = await newKitCodes(context, context.input.count);
  return { codes: await addKits(context, { ...context.input, codes }) };
};

export const importKits: Handler<typeof calls.importKits> = async (context) => {
  const added = new Set(await addKits(context, context.input));
  return { codes: [...added], existing: context.input.codes.filter((code) => !added.has(code)) };
};

/** Changes unused kits, all or none, with an audit row for each. It counts only those that change. */
async function changeKits(
  context: Context,
  codes: string[],
  action: string,
  changes: Partial<KitRow>,
): Promise<{ count: number }> {
  const { db } = context;
  const chosen = inArray(kits.code, codes);
  const rows = await db.select().from(kits).where(chosen).orderBy(kits.code).for('no key update');
  if (rows.length !== new Set(codes).size) throw new Refusal('kit_invalid');
  if (rows.some(({ status }) => status !== 'available')) throw new Refusal('wrong_status');
  const columns = Object.keys(changes) as (keyof KitRow)[];
  const changed = rows.filter((kit) => columns.some((column) => kit[column] !== changes[column]));
  await db.update(kits).set(changes).where(chosen);
  const events = changed.map((kit) => ({
    subject: 'kit',
    subjectId: kit.id,
    organizationId: changes.organizationId ?? kit.organizationId,
    action,
    fromStatus: kit.status,
    toStatus: changes.status ?? kit.status,
    reason: changes.voidReason,
  }));
  await recordEvents(context, events);
  return { count: changed.length };
}

export const handOverKits: Handler<typeof calls.handOverKits> = async (context) => {
  const { codes, holder } = context.input;
  return changeKits(context, codes, 'hand-over', await heldBy(context, holder));
};

export const voidKits: Handler<typeof calls.voidKits> = async (context) => {
  const { codes, reason } = context.input;
  return changeKits(context, codes, 'status', { status: 'void', voidReason: reason });
};

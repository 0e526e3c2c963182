import { eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/products';
import { checkBase } from '../../platform/db/revisions';
import { distributorOf } from '../../platform/db/farms';
import { changeRow, find, hasRow, insertRow } from '../../platform/db/rows';
import { doses, organizations, products } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { presentProduct } from './queries';

export const listProducts: Handler<typeof calls.listProducts> = async ({ db, input }) => {
  const farm = input.client ? await find(db, organizations, input.client) : null;
  const offered = farm ? eq(products.distributorId, distributorOf(farm)) : undefined;
  const rows = await db.select().from(products).where(offered).orderBy(products.name, products.id);
  return { products: rows.map(presentProduct) };
};

export const createProduct: Handler<typeof calls.createProduct> = async ({ db, caller, input }) => {
  const { distributorId } = caller;
  if (!distributorId) throw new Refusal('forbidden');
  const row = await insertRow(db, products, { ...input, id: input._id, distributorId });
  return { product: presentProduct(row) };
};

export const updateProduct: Handler<typeof calls.updateProduct> = async ({ db, input, now }) => {
  const current = await find(db, products, input._id, { lock: true });
  checkBase(input.base, presentProduct(current));
  const { name, bioactiveBank = '', composition } = input;
  const isAltered =
    name !== current.name ||
    bioactiveBank !== current.bioactiveBank ||
    composition !== current.composition;
  // An accepted proposal is frozen, and litres must not turn into kilograms under it.
  if (isAltered && (await hasRow(db, doses, eq(doses.productId, current.id))))
    throw new Refusal('in_use');
  const archivedAt = input.archived ? (current.archivedAt ?? now) : null;
  const changes = { name, bioactiveBank, composition, archivedAt };
  return { product: presentProduct(await changeRow(db, products, current.id, changes)) };
};

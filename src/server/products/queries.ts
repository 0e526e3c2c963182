import type { Product } from '../../contract/products';
import type { Row } from '../db/rows';
import type { products } from '../db/schema';

export function presentProduct(row: Row<typeof products>): Product {
  return { ...row, _id: row.id, archived: row.archivedAt !== null };
}

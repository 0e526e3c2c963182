import type { Product } from '../../../contract/advice/products';
import type { Row } from '../../platform/db/rows';
import type { products } from '../../platform/db/schema';

export function presentProduct(row: Row<typeof products>): Product {
  return { ...row, _id: row.id, archived: row.archivedAt !== null };
}

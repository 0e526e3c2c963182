import type { Seller } from '../../src/contract/clients';

export const SELLER_PAGING = { itemsOf: ({ sellers }: { sellers: Seller[] }): Seller[] => sellers };

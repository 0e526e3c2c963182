import type { Seller } from '../../src/contract/farms/clients';

export const SELLER_PAGING = { itemsOf: ({ sellers }: { sellers: Seller[] }): Seller[] => sellers };

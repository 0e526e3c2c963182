import { PAGE_SIZE } from '../../../contract/toolkit';

/** Narrows an ordered query to one page, counted from 0. */
export function paged<Page>(
  query: { limit: (size: number) => { offset: (rows: number) => Page } },
  page = 0,
  size = PAGE_SIZE,
): Page {
  return query.limit(size).offset(page * size);
}

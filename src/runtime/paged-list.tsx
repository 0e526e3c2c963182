import type { ReactElement, ReactNode } from 'react';
import { EndlessList } from '../ui/endless-list';
import { LoadFailure, useAnnounceReady } from './loaded';
import type { Pages } from './use-pages';

interface PagedListProps<Item> {
  pages: Pages<Item>;
  empty: ReactNode;
  failure?: string;
  /** Placeholder cards for the first page. */
  skeletons?: number;
  reach?: number;
  className?: string;
  /** Renders an `<li>` with a key. */
  children: (item: Item) => ReactElement;
}

/** Every state of a paged list: loading, empty, failed, offline, and more to come. */
export function PagedList<Item>({
  pages,
  empty,
  failure,
  skeletons = 6,
  children,
  ...list
}: PagedListProps<Item>): ReactNode {
  const { data: items, loading, error, more } = pages;
  useAnnounceReady(items !== undefined);
  if (items?.length === 0 && !error) return empty;
  const placeholders = items ? 1 : skeletons;
  return (
    <>
      <EndlessList {...list} skeletons={loading ? placeholders : 0} onMore={more}>
        {items?.map(children)}
      </EndlessList>
      {error ? <LoadFailure query={pages} title={failure} /> : null}
    </>
  );
}

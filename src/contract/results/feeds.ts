import {
  anyText,
  defineCall,
  defineDownload,
  flag,
  id,
  instant,
  list,
  name,
  nullable,
  optional,
  shape,
  text,
  type TypeOf,
} from '../toolkit';
import { tableFilterFields } from './table';

const feed = shape({ _id: id, name: anyText, createdAt: instant, lastUsedAt: nullable(instant) });
export type Feed = TypeOf<typeof feed>;

const feeding = { method: 'POST', access: 'makeFeeds', topics: ['embeds'] } as const;

export const listFeeds = defineCall({
  ...feeding,
  path: 'results/feeds',
  summary: "The caller's read-only addresses of the table",
  effect: 'read',
  request: shape({}),
  response: shape({ feeds: list(feed) }),
});

export const createFeed = defineCall({
  ...feeding,
  path: 'results/create-feed',
  summary: 'Makes an address at which whoever has it reads the filtered table as the caller does',
  effect: 'write',
  secret: true,
  request: shape({ ...tableFilterFields, name, _id: optional(id) }),
  response: shape({ feed, url: anyText }),
});

export const revokeFeed = defineCall({
  ...feeding,
  path: 'results/revoke-feed',
  summary: 'Closes such an address for good',
  effect: 'write',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

export const downloadFeed = defineDownload({
  path: 'results/feed/{token}',
  summary: 'The table as CSV, as it stands now',
  contentType: 'text/csv',
  unsigned: true,
  request: shape({ token: text(100) }),
});

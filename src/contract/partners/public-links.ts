import {
  anyText,
  defineCall,
  flag,
  id,
  instant,
  list,
  optional,
  shape,
  type TypeOf,
} from '../toolkit';

const publicLink = shape({ _id: id, createdAt: instant, createdBy: anyText });
export type PublicLink = TypeOf<typeof publicLink>;

const sharing = { method: 'POST', access: 'shareAreas', topics: ['embeds'] } as const;

export const listPublicLinks = defineCall({
  ...sharing,
  path: 'public-links/list',
  summary: "The links to an area's profile that are still open",
  effect: 'read',
  request: shape({ areaId: id }),
  response: shape({ links: list(publicLink) }),
});

export const createPublicLink = defineCall({
  ...sharing,
  path: 'public-links/create',
  summary: "Opens an area's profile, without contacts or logbook, to whoever has `url`",
  effect: 'write',
  secret: true,
  request: shape({ areaId: id, _id: optional(id) }),
  response: shape({ link: publicLink, url: anyText, token: anyText }),
});

export const revokePublicLink = defineCall({
  ...sharing,
  path: 'public-links/revoke',
  summary: 'Closes a public link for good',
  effect: 'write',
  request: shape({ _id: id }),
  response: shape({ success: flag }),
});

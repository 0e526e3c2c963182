import { EMBED_ABILITIES, SCOPE_KINDS } from '../../domain/embeds';
import { parseOrigin } from '../../domain/embed-keys';
import {
  anyText,
  baseOf,
  choice,
  defineCall,
  flag,
  id,
  instant,
  list,
  name,
  nullable,
  optional,
  parsed,
  search,
  shape,
  text,
  withRule,
  type TypeOf,
} from '../toolkit';

const origin = parsed({ format: 'uri' }, 'not_an_origin', parseOrigin);
const origins = list(origin, { min: 1, max: 50 });
const abilities = list(choice(EMBED_ABILITIES), { min: 1, max: 50 });

const scopeFields = {
  distributorId: optional(id),
  clientId: optional(id),
  areaId: optional(id),
  folio: optional(text(7)),
};
const scope = withRule(shape(scopeFields), (given) => {
  const [first, second] = Object.entries(given).filter(([, value]) => value !== undefined);
  if (!first) return { clientId: 'required' };
  return second ? { [second[0]]: 'not_allowed' } : {};
});
export type NamedScope = TypeOf<typeof scope>;

const issuing = {
  method: 'POST',
  effect: 'write',
  secret: true,
  issuesToken: true,
  topics: [],
  response: shape({ token: anyText, expiresAt: instant, abilities: list(choice(EMBED_ABILITIES)) }),
} as const;

export const issueEmbedToken = defineCall({
  ...issuing,
  path: 'embed/token',
  summary:
    'Trades the API key in `Authorization` for a ten-minute token. `scope` names exactly one thing',
  access: 'public',
  request: shape({ scope, abilities: optional(abilities), origins: optional(origins) }),
});

export const previewEmbed = defineCall({
  ...issuing,
  path: 'embed/preview',
  summary: "A read-only token of one of the caller's own keys, for the page that asks",
  access: 'manageEmbeds',
  request: shape({ keyId: id, scope }),
});

const embedKey = shape({
  _id: id,
  name: anyText,
  /** The key's last characters, by which to tell it from others. */
  ending: anyText,
  origins: list(anyText),
  abilities: list(choice(EMBED_ABILITIES)),
  owner: anyText,
  /** Colleagues may revoke a key. Only its owner may change or preview it. */
  isOwn: flag,
  /** Null when it has none. */
  webhook: nullable(choice(['on', 'off'])),
  createdAt: instant,
  lastUsedAt: nullable(instant),
  revokedAt: nullable(instant),
});
export type EmbedKey = TypeOf<typeof embedKey>;

const managing = { method: 'POST', access: 'manageEmbeds', topics: ['embeds'] } as const;
const keyFields = { name, origins, abilities: optional(abilities) };

export const listEmbedKeys = defineCall({
  ...managing,
  method: 'GET',
  path: 'embed/keys',
  summary: "The API keys of the caller's distributor, farm or laboratory",
  effect: 'read',
  request: shape({}),
  response: shape({ keys: list(embedKey) }),
});

export const createEmbedKey = defineCall({
  ...managing,
  path: 'embed/create-key',
  summary: 'Makes an API key, read-only unless `abilities` says more. `secret` is shown this once',
  effect: 'write',
  secret: true,
  request: shape({ ...keyFields, _id: optional(id) }),
  response: shape({ key: embedKey, secret: anyText }),
});

export const updateEmbedKey = defineCall({
  ...managing,
  path: 'embed/update-key',
  summary: 'Changes a key. What it loses, its tokens lose at once',
  effect: 'write',
  request: shape({
    ...keyFields,
    _id: id,
    base: baseOf(embedKey, ['name', 'origins', 'abilities']),
  }),
  response: shape({ key: embedKey }),
});

export const revokeEmbedKey = defineCall({
  ...managing,
  path: 'embed/revoke-key',
  summary: 'Ends a key, its tokens and its webhook for good',
  effect: 'write',
  request: shape({ _id: id }),
  response: shape({ key: embedKey }),
});

const subject = shape({ value: anyText, name: anyText, detail: anyText });
export type EmbedSubject = TypeOf<typeof subject>;

export const searchEmbedSubjects = defineCall({
  ...managing,
  path: 'embed/subjects',
  summary: 'What the caller can embed, with the ids that a scope or an attribute takes',
  effect: 'read',
  request: shape({ kind: choice(SCOPE_KINDS), search }),
  response: shape({ subjects: list(subject) }),
});

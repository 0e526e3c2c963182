import {
  KIT_CODE_LENGTH,
  KIT_STATUSES,
  KIT_TYPES,
  MAX_KIT_BATCH,
  MAX_KIT_IMPORT,
  parseKitCode,
} from '../../domain/kits';
import {
  accepting,
  anyNumber,
  anyText,
  choice,
  defineCall,
  defineDownload,
  id,
  instant,
  leaf,
  link,
  list,
  nullable,
  number,
  optional,
  page,
  reportFields,
  search,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const kitCode = accepting(
  leaf<string>({ type: 'string', pattern: '^\\d{14}$' }, (value) =>
    typeof value === 'string' && parseKitCode(value) ? null : { reason: 'not_allowed' },
  ),
  (value) => (typeof value === 'string' && parseKitCode(value)) || value,
);
const codes = list(kitCode, { min: 1, max: MAX_KIT_BATCH });

/** Who has a kit: a distributor, or one of its farms. */
const holder = shape({ _id: id, name: anyText });
export type KitHolder = TypeOf<typeof holder>;

const stockedKit = shape({
  _id: id,
  code: anyText,
  kitType: choice(KIT_TYPES),
  status: choice(KIT_STATUSES),
  voidReason: anyText,
  holder: nullable(holder),
  createdAt: instant,
});
export type StockedKit = TypeOf<typeof stockedKit>;

/** In place of a holder's id: kits that have not been handed to anyone. */
export const NO_HOLDER = 'none';
const holderChoice = leaf<string>({ type: 'string', description: 'An id, or "none"' }, (value) =>
  value === NO_HOLDER || id.is(value) ? null : { reason: 'not_allowed' },
);

const filter = { status: optional(choice(KIT_STATUSES)), holder: optional(holderChoice), search };
const read = { method: 'POST', access: 'manageKits', effect: 'read', topics: ['kits'] } as const;
const write = { ...read, effect: 'write' } as const;

export const listKits = defineCall({
  ...read,
  path: 'kits/list',
  summary: 'Kits by code, 50 a page from page 0',
  request: shape({ ...filter, page }),
  response: shape({ kits: list(stockedKit) }),
});

export const pickKits = defineCall({
  ...read,
  path: 'kits/pick',
  summary: 'The codes of the first `count` kits that a filter matches',
  request: shape({ ...filter, count: number(1, MAX_KIT_BATCH, { whole: true }) }),
  response: shape({ codes: list(anyText) }),
});

export const countKits = defineCall({
  ...read,
  path: 'kits/stock',
  summary: 'How many kits each holder has, by status',
  request: shape({}),
  response: shape({
    stock: list(
      shape({ holder: nullable(holder), available: anyNumber, used: anyNumber, void: anyNumber }),
    ),
  }),
});

export const listKitHolders = defineCall({
  ...read,
  path: 'kits/holders',
  summary: 'Distributors and farms that the caller may hand kits to: the first 50 of each',
  topics: ['clients'],
  request: shape({ search }),
  response: shape({ holders: list(holder) }),
});

const newKits = { kitType: optional(choice(KIT_TYPES)), holder: optional(id) };

export const generateKits = defineCall({
  ...write,
  path: 'kits/generate',
  summary: 'Makes a batch of kits with new codes',
  request: shape({ ...newKits, count: number(1, MAX_KIT_BATCH, { whole: true }) }),
  response: shape({ codes: list(anyText) }),
});

export const importKits = defineCall({
  ...write,
  path: 'kits/import',
  summary: 'Adds kits with given codes. Those that exist already are left alone, and listed',
  request: shape({ ...newKits, codes: list(kitCode, { min: 1, max: MAX_KIT_IMPORT }) }),
  response: shape({ codes: list(anyText), existing: list(anyText) }),
});

export const handOverKits = defineCall({
  ...write,
  path: 'kits/hand-over',
  summary:
    'Hands unused kits to a distributor or farm, or takes them back if there is no `holder`. It counts those that moved',
  request: shape({ codes, holder: optional(id) }),
  response: shape({ count: anyNumber }),
});

export const voidKits = defineCall({
  ...write,
  path: 'kits/void',
  summary: 'Takes unused kits out of use for good',
  request: shape({ codes, reason: text(500) }),
  response: shape({ count: anyNumber }),
});

export const getKitLabels = defineCall({
  ...read,
  path: 'kits/labels',
  summary: 'A link to the sheets of QR labels for these kits',
  access: 'signedIn',
  request: shape({ codes }),
  response: shape({ url: link }),
});

export const downloadKitLabels = defineDownload({
  path: 'reports/kit-labels',
  summary: 'Sheets of QR labels. `codes` holds the kit codes end to end',
  contentType: 'application/pdf',
  request: shape({ ...reportFields, codes: text(MAX_KIT_BATCH * KIT_CODE_LENGTH) }),
});

import { ATTENTION_VIEWS, NEXT_STEPS, OLD_LIMITS, REQUEST_KINDS } from '../../domain/attention';
import { CHANGES, LEVELS, TEST_KINDS } from '../../domain/readings/reading';
import { recordOf } from '../../domain/records';
import {
  anyNumber,
  anyText,
  choice,
  day,
  defineCall,
  flag,
  id,
  list,
  nullable,
  number,
  optional,
  page,
  shape,
  type ObjectOf,
  type ReplyOf,
  type TypeOf,
} from '../toolkit';
import { filterFields, view } from './filters';
import { reading } from './reading';

export type AttentionFilter = ObjectOf<typeof filterFields>;

const attentionRow = shape({
  areaId: id,
  name: anyText,
  client: anyText,
  clientId: id,
  /** The worst threat, the test that was asked for or, in the view `rising`, what is rising. */
  test: nullable(anyText),
  level: nullable(choice(LEVELS)),
  change: nullable(choice(CHANGES)),
  /** The day on which it was sampled. Null for an area with no result. */
  date: nullable(day),
  ageDays: nullable(anyNumber),
  isOld: flag,
  reading: nullable(reading),
  /** Its series' last amounts, oldest first. Null stands for not detected. */
  recent: list(nullable(anyNumber)),
  alsoRising: nullable(reading),
  /** Where imported history came from. Null for a laboratory's publication. */
  source: nullable(anyText),
  sampleId: nullable(id),
  folio: nullable(anyText),
  crop: anyText,
  advisors: list(anyText),
  isAdvised: flag,
  hasProtocol: flag,
  /** Null too for a caller who may not see protocols. */
  protocolId: nullable(id),
  /** Of a planned sample that is overdue or due within a week. */
  dueDate: nullable(day),
  isRejected: flag,
  asked: list(choice(REQUEST_KINDS)),
  nextStep: choice(NEXT_STEPS),
});
export type AttentionRow = TypeOf<typeof attentionRow>;

const looking = {
  method: 'POST',
  access: 'viewResults',
  effect: 'read',
  topics: ['results', 'samples', 'areas', 'proposals', 'clients'],
} as const;

export const listAttention = defineCall({
  ...looking,
  path: 'results/attention',
  summary:
    'The areas of a view, most urgent first, 24 a page from page 0. The default view is `all`',
  request: shape({ ...filterFields, view, page }),
  response: shape({ areas: list(attentionRow), total: anyNumber }),
});

export const countAttention = defineCall({
  ...looking,
  path: 'results/attention-counts',
  summary: 'How many areas each view holds',
  request: shape(filterFields),
  response: shape({ counts: shape(recordOf(ATTENTION_VIEWS, () => anyNumber)) }),
});

export const countAttentionByClient = defineCall({
  ...looking,
  path: 'results/attention-by-client',
  summary: 'How many areas of each client need attention, and how many have a high threat',
  request: shape({}),
  response: shape({ clients: list(shape({ _id: id, count: anyNumber, high: anyNumber })) }),
});

const named = list(shape({ _id: id, name: anyText }));

export const listResultChoices = defineCall({
  ...looking,
  path: 'results/choices',
  summary: 'What results can be filtered by. With `client`, its own tests and crops',
  request: shape({ client: optional(id) }),
  response: shape({
    tests: list(shape({ test: anyText, kind: choice(TEST_KINDS), disease: nullable(anyText) })),
    crops: list(anyText),
    clients: named,
    advisors: named,
    /** Null when the caller sees distributors with different limits. */
    oldAfterDays: nullable(anyNumber),
  }),
});
export type Choices = ReplyOf<typeof listResultChoices>;

export const setOldLimit = defineCall({
  method: 'POST',
  path: 'results/set-old-limit',
  summary: "Sets after how many days a distributor's results read as old",
  access: 'manageDistributor',
  effect: 'write',
  topics: ['results'],
  request: shape({
    days: number(OLD_LIMITS.min, OLD_LIMITS.max, { whole: true }),
    /** For an administrator, who has no distributor. */
    distributorId: optional(id),
  }),
  response: shape({ success: flag }),
});

import { MAX_PARTS } from '../../domain/parts/part';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import {
  ANALYSIS_TYPES,
  FIELD_SAMPLE_TYPES,
  PHENOLOGICAL_STAGES,
  PLANT_PARTS,
} from '../../domain/samples';
import { MAX_DEPTHS } from '../../domain/visits';
import { dividedArea } from '../farms/divisions';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  flag,
  id,
  instant,
  list,
  nullable,
  number,
  optional,
  page,
  point,
  shape,
  text,
  withRule,
  type TypeOf,
} from '../toolkit';
import { PACKAGE_FIELD } from './sampling';

/** In centimetres. */
const givenDepth = withRule(
  shape({ top: number(0, 500), bottom: number(0, 500) }),
  ({ top, bottom }) => ({ bottom: bottom <= top ? 'not_a_depth' : undefined }),
);
const depth = shape({ top: anyNumber, bottom: anyNumber });
const part = number(1, MAX_PARTS, { whole: true });

/** What every bag of a visit is taken for. */
const orderFields = {
  tracingStatus: choice(ANALYSIS_TYPES),
  phenologicalStage: choice(PHENOLOGICAL_STAGES),
  [PACKAGE_FIELD]: optional(id),
  sampleType: optional(choice(FIELD_SAMPLE_TYPES)),
  vegetableType: optional(choice(PLANT_PARTS)),
};
const order = shape(orderFields);
export type VisitOrder = TypeOf<typeof order>;

const bag = shape({
  /** That of its sample. */
  _id: id,
  part: anyNumber,
  depth,
  code: anyText,
  status: choice(SAMPLE_STATUSES),
  samplerId: nullable(id),
});
export type Bag = TypeOf<typeof bag>;

const visit = shape({
  _id: id,
  divisionId: id,
  startDate: instant,
  endDate: nullable(instant),
  order,
  depths: list(depth),
  skips: list(shape({ part: anyNumber, reason: anyText })),
  /** In the order in which they were taken, without those that were cancelled. */
  bags: list(bag),
});
export type Visit = TypeOf<typeof visit>;

/** An area's open visit, or else its last. It has the area's id, by which a phone keeps it. */
export const visitedArea = shape({ _id: id, client: id, visit: nullable(visit) });
export type VisitedArea = TypeOf<typeof visitedArea>;

export const getVisit = defineCall({
  method: 'GET',
  path: 'visits/of-area/{id}',
  summary: "An area's open visit, or else its last",
  access: 'viewFarm',
  effect: 'read',
  topics: ['visits', 'samples'],
  request: shape({ id }),
  response: shape({ visited: visitedArea }),
});

export const DIVIDED_PAGE_SIZE = 20;

export const listDividedAreas = defineCall({
  method: 'POST',
  path: 'visits/of-client',
  summary: "The parts and the visit of each of a client's divided areas, 20 a page from page 0",
  access: 'viewFarm',
  effect: 'read',
  topics: ['parts', 'visits'],
  request: shape({ client: id, page }),
  response: shape({ divided: list(dividedArea), visited: list(visitedArea) }),
});

const step = {
  method: 'POST',
  access: 'fieldWork',
  effect: 'write',
  queueable: true,
  topics: ['visits', 'samples', 'areas', 'kits'],
  response: shape({ visited: visitedArea }),
} as const;

const inVisit = { areaId: id, visitId: id };

export const startVisit = defineCall({
  ...step,
  path: 'visits/start',
  summary: "Starts a visit to an area's parts, or joins the one that a colleague has started",
  topics: [...step.topics, 'parts'],
  request: shape({
    _id: optional(id),
    areaId: id,
    divisionId: id,
    startDate: optional(instant),
    order,
    depths: list(givenDepth, { min: 1, max: MAX_DEPTHS }),
  }),
});

export const takeBag = defineCall({
  ...step,
  path: 'visits/take-bag',
  summary: 'Binds a kit to one part and depth of a visit, as a finished sample',
  request: shape({
    _id: optional(id),
    ...inVisit,
    ...orderFields,
    part,
    depth: givenDepth,
    /** The kit code. */
    folio: text(500),
    /** Where the sampler stood. Without it, the part's own location is recorded. */
    location: optional(point),
    accuracy: optional(number(0, 1_000_000)),
    endDate: optional(instant),
    /** Keeps it although that part and depth have a bag already. */
    isSecond: optional(flag),
  }),
});

export const undoBag = defineCall({
  ...step,
  path: 'visits/undo-bag',
  summary: 'Cancels a bag that has not been sent, and frees its kit to be scanned again',
  request: shape({
    areaId: id,
    sampleId: id,
    /** Its kit code, by which a phone with no signal knows that the kit is free. */
    folio: optional(text(500)),
  }),
});

export const skipPart = defineCall({
  ...step,
  path: 'visits/skip-part',
  summary: 'Leaves a part out of a visit. Without a `reason`, puts it back',
  topics: ['visits'],
  request: shape({ ...inVisit, part, reason: optional(text(500)) }),
});

export const endVisit = defineCall({
  ...step,
  path: 'visits/end',
  summary: 'Ends a visit, and the area is then sampled. `isOver: false` opens it again',
  topics: [...step.topics, 'parts'],
  request: shape({ ...inVisit, isOver: flag, endDate: optional(instant) }),
});

import { DOSE_UNITS, TERMS, TREATMENT_TARGETS } from '../../domain/proposals';
import { PROTOCOL_STATUSES } from '../../domain/protocol-status';
import { SAMPLE_STATUSES } from '../../domain/sample-status';
import { ANALYSIS_TYPES } from '../../domain/samples';
import {
  anyNumber,
  anyText,
  choice,
  day,
  flag,
  id,
  instant,
  link,
  list,
  nullable,
  revision,
  shape,
  type TypeOf,
} from '../toolkit';
import { product } from './products';

export const farmUnit = shape({
  _id: id,
  name: anyText,
  ha: anyNumber,
  /** What grows there now, or empty text. */
  crop: anyText,
  archived: flag,
});
export type FarmUnit = TypeOf<typeof farmUnit>;

const unit = choice(Object.values(DOSE_UNITS));

const terms = {
  _id: id,
  version: anyNumber,
  isAccepted: flag,
  crops: list(anyText),
  targets: list(choice(TREATMENT_TARGETS)),
  /** The objective, in words. */
  target: anyText,
  notes: anyText,
  /** Months. */
  cycleLength: anyNumber,
  farmUnitList: list(farmUnit),
  surface: anyNumber,
  /** Per hectare. */
  price: nullable(anyNumber),
  totalPrice: nullable(anyNumber),
  currency: anyText,
  /** The last change of terms that withdrew a price, with that price. */
  termsChange: nullable(
    shape({
      by: anyText,
      at: instant,
      terms: list(choice(TERMS)),
      price: anyNumber,
      currency: anyText,
    }),
  ),
  /** Its terms changed after the protocol was presented, so it cannot be accepted until it is again. */
  mustBePresented: flag,
  /** An area's size has changed since the terms were saved. Never so of an accepted version. */
  hasResizedUnit: flag,
  createdAt: instant,
  revision,
};

const plannedSample = shape({
  _id: id,
  areaId: id,
  name: anyText,
  crop: anyText,
  round: anyNumber,
  tracingStatus: choice(ANALYSIS_TYPES),
  status: choice(SAMPLE_STATUSES),
  /** When it is due. */
  date: day,
  folioAnalysis: nullable(anyText),
});

/** One version of a protocol: the wire's `profit`. */
export const proposal = shape({
  ...terms,
  /** By month, then by week. */
  products: list(
    list(list(shape({ dose: anyNumber, unit, strain: product, appliedOn: nullable(day) }))),
  ),
  totalDose: list(shape({ unit, perHectare: anyNumber, total: anyNumber })),
  /** The sampling rounds, planned when the version was accepted. */
  samples: list(plannedSample),
  analysis: list(shape({ folioAnalysis: anyText, date: instant, name: anyText })),
  urlPdf: link,
});
export type Proposal = TypeOf<typeof proposal>;
export type ProposalTerms = TypeOf<typeof protocol>['profits'][number];

/** A treatment protocol: the wire's `profitVersion`. */
export const protocol = shape({
  _id: id,
  client: id,
  code: anyText,
  protocolName: anyText,
  status: choice(PROTOCOL_STATUSES),
  /** Those of the accepted version, or else of the latest. */
  crops: list(anyText),
  cropName: anyText,
  createdByFarm: flag,
  createdAt: instant,
  profits: list(shape(terms)),
});
export type Protocol = TypeOf<typeof protocol>;

export const protocolDetail = shape({
  profitVersion: protocol,
  profits: list(proposal),
  /** The accepted one. */
  profit: nullable(proposal),
  /** What the client asked to have changed, while the protocol is back at NEW. */
  changeRequest: nullable(anyText),
});
export type ProtocolDetail = TypeOf<typeof protocolDetail>;

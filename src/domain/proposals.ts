import { addMonths, type CalendarDate } from './dates';
import type { ProtocolStatus } from './protocol-status';
import type { AnalysisType, Composition } from './samples';

const NEXT: Record<ProtocolStatus, readonly ProtocolStatus[]> = {
  NEW: ['PROPOSAL', 'ACCEPTED'],
  PROPOSAL: ['NEW', 'ACCEPTED'],
  ACCEPTED: ['FINISHED'],
  FINISHED: [],
};

export function canMoveProtocol(from: ProtocolStatus, to: ProtocolStatus): boolean {
  return NEXT[from].includes(to);
}

/** Soil pathogenic fungi, phosphorus and potassium solubilisation, and nematodes. */
export const TREATMENT_TARGETS = ['CSPF', 'PPS', 'CPN'] as const;
export type TreatmentTarget = (typeof TREATMENT_TARGETS)[number];

const NO_NEMATODE_CONTROL = ['avocado', 'raspberry', 'strawberry', 'blackberry', 'blueberry'];

export function targetsFor(crops: readonly string[]): TreatmentTarget[] {
  const isBarred = crops.some((crop) => NO_NEMATODE_CONTROL.includes(crop.toLowerCase()));
  return TREATMENT_TARGETS.filter((target) => target !== 'CPN' || !isBarred);
}

export const MAX_MONTHS = 12;
export const WEEKS_A_MONTH = 4;

export const CURRENCIES = ['MXN', 'USD', 'BRL', 'EUR'] as const;

export const DOSE_UNITS = { LIQUID: 'L', SOLID: 'Kg' } as const satisfies Record<
  Composition,
  string
>;
export type DoseUnit = (typeof DOSE_UNITS)[Composition];

export const analysisOfRound = (round: number): AnalysisType =>
  round === 0 ? 'INITIAL' : 'MONITORING';

/** One sampling before the treatment, and one at the end of each of its months. */
export function samplingRounds(
  start: CalendarDate,
  months: number,
): { round: number; dueDate: CalendarDate; type: AnalysisType }[] {
  return Array.from({ length: months + 1 }, (_, round) => ({
    round,
    dueDate: addMonths(start, round),
    type: analysisOfRound(round),
  }));
}

/** The version that stands for a protocol: the accepted one, or else the latest. */
export function currentVersion<Version extends { isAccepted: boolean }>(
  versions: readonly Version[],
): Version | undefined {
  return versions.find(({ isAccepted }) => isAccepted) ?? versions.at(-1);
}

/** What a price is given for. The last two are wording, which staff may change under a price. */
export const TERMS = ['crops', 'targets', 'farmUnits', 'duration', 'objective', 'notes'] as const;
export type Term = (typeof TERMS)[number];
export type TermValues = Record<Term, string | number | readonly string[]>;

/** The last change of terms that withdrew a version's price. */
export interface TermsChange {
  by: string;
  at: string;
  terms: Term[];
  /** The price per hectare that was withdrawn, and its currency. */
  price: number;
  currency: string;
}

export function changedTerms(before: TermValues, after: TermValues): Term[] {
  const written = (value: TermValues[Term]): string => JSON.stringify([value].flat().sort());
  return TERMS.filter((term) => written(before[term]) !== written(after[term]));
}

export function withdrawsPrice(changed: readonly Term[], editorSetsPrices: boolean): boolean {
  return changed.some((term) => !editorSetsPrices || (term !== 'objective' && term !== 'notes'));
}

/** Moving a corner by a few metres changes less than this share of an area's size. */
const REDRAW_TOLERANCE = 0.02;

/** Whether an area is no longer the size that a version was saved with. */
export function isResized(savedHectares: number, hectares: number): boolean {
  return Math.abs(hectares - savedHectares) > savedHectares * REDRAW_TOLERANCE;
}

interface Offer {
  targets: readonly TreatmentTarget[];
  farmUnitList: readonly { crop: string; archived: boolean }[];
  price: number | null;
  termsChange: object | null;
  mustBePresented: boolean;
  hasResizedUnit: boolean;
}

export type Obstacle =
  'unit_archived' | 'unit_resized' | 'target_not_offered' | 'not_priced' | 'not_presented';

/** Why a version cannot be presented or accepted, in the order in which that must be put right. */
export function obstacleTo(status: 'PROPOSAL' | 'ACCEPTED', version: Offer): Obstacle | null {
  const units = version.farmUnitList;
  const offered = targetsFor(units.map(({ crop }) => crop));
  if (units.some(({ archived }) => archived)) return 'unit_archived';
  if (version.hasResizedUnit) return 'unit_resized';
  if (version.targets.some((target) => !offered.includes(target))) return 'target_not_offered';
  // One that never had a price can be agreed first and priced afterwards.
  if (version.price === null && version.termsChange) return 'not_priced';
  return status === 'ACCEPTED' && version.mustBePresented ? 'not_presented' : null;
}

/** An accepted version is frozen, but one that is stored without a price must still get one. */
export function canBePriced(
  status: ProtocolStatus,
  version: { isAccepted: boolean; price: number | null },
): boolean {
  return status === 'NEW' || (version.isAccepted && version.price === null);
}

/** An accepted protocol is an agreement, and stays. A farm deletes only its own new requests. */
export function canDeleteProtocol(
  { status, createdByFarm }: { status: ProtocolStatus; createdByFarm: boolean },
  isStaff: boolean,
): boolean {
  return isStaff ? status === 'NEW' || status === 'PROPOSAL' : status === 'NEW' && createdByFarm;
}

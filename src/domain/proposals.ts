import { addMonths, type CalendarDate } from './dates';
import type { AnalysisType, Composition } from './samples';

export const PROTOCOL_STATUSES = ['NEW', 'PROPOSAL', 'ACCEPTED', 'FINISHED'] as const;
export type ProtocolStatus = (typeof PROTOCOL_STATUSES)[number];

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

/** One sampling before the treatment, and one at the end of each of its months. */
export function samplingRounds(
  start: CalendarDate,
  months: number,
): { round: number; dueDate: CalendarDate; type: AnalysisType }[] {
  return Array.from({ length: months + 1 }, (_, round) => ({
    round,
    dueDate: addMonths(start, round),
    type: round === 0 ? 'INITIAL' : 'MONITORING',
  }));
}

/** The version that stands for a protocol: the accepted one, or else the latest. */
export function currentVersion<Version extends { isAccepted: boolean }>(
  versions: readonly Version[],
): Version | undefined {
  return versions.find(({ isAccepted }) => isAccepted) ?? versions.at(-1);
}

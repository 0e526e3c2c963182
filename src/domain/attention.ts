/** The reasons for which an area needs somebody. */
export const REASONS = ['high', 'rising', 'unadvised', 'asked', 'old', 'due', 'rejected'] as const;

/** `any` has the areas with one of the reasons, and `all` adds every other area with a result. */
export const ATTENTION_VIEWS = ['any', ...REASONS, 'all'] as const;
export type AttentionView = (typeof ATTENTION_VIEWS)[number];

/** What a grower can ask their advisor for. */
export const REQUEST_KINDS = ['advice', 'sample'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

export const OLD_LIMITS = { min: 7, max: 1825 };

export const NEXT_STEPS = ['advise', 'sample', 'propose', 'follow', 'none'] as const;
export type NextStep = (typeof NEXT_STEPS)[number];

export interface Circumstances {
  isHigh: boolean;
  isRising: boolean;
  isOld: boolean;
  isAdvised: boolean;
  hasProtocol: boolean;
  /** A planned sample is due, or the last one was rejected. */
  owesSample: boolean;
  asked: readonly RequestKind[];
}

/** What to do about an area. The view that it is listed in says which of its needs is meant. */
export function nextStepOf(area: Circumstances, view: AttentionView): NextStep {
  const { isHigh, isRising, isOld, isAdvised, hasProtocol, owesSample, asked } = area;
  if (view === 'old' || view === 'due' || view === 'rejected') return 'sample';
  if (view === 'unadvised' || asked.includes('advice')) return 'advise';
  if (asked.includes('sample') || isOld) return 'sample';
  if ((isHigh || isRising) && !isAdvised && !hasProtocol) return 'advise';
  if (owesSample) return 'sample';
  if (hasProtocol) return 'follow';
  return isHigh ? 'propose' : 'none';
}

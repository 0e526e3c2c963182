export const FAULT_REASONS = [
  'required',
  'wrong_type',
  'not_allowed',
  'too_short',
  'too_long',
  'too_small',
  'too_large',
  'too_few',
  'too_many',
  'bad_character',
  'not_a_number',
  'not_whole',
  'too_precise',
  'ambiguous_number',
  'not_a_date',
  'not_a_depth',
  'not_an_email',
  'not_a_phone',
  'not_a_postal_code',
  'not_an_origin',
  'before_start',
  'below_low',
  'repeated',
  'mismatch',
  'in_future',
  'in_past',
  'too_long_ago',
  'too_far_ahead',
  'before_previous',
  'after_next',
  'changed_meanwhile',
] as const;
export type FaultReason = (typeof FAULT_REASONS)[number];

export interface FaultDetail {
  reason: FaultReason;
  min?: number;
  max?: number;
}

/** What is wrong with one field. `path` is dotted, such as `subsamples.2.lat`. */
export interface Fault extends FaultDetail {
  path: string;
}

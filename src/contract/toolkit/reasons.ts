/** Every `reason` that the API gives for a failure, with its HTTP status. The words are stable. */
export const REASON_STATUS = {
  malformed_body: 400,
  invalid_input: 400,
  invalid_outline: 400,
  not_an_image: 400,
  unsupported_file: 400,
  wrong_credentials: 401,
  signed_out: 401,
  invalid_key: 401,
  token_expired: 401,
  token_revoked: 401,
  forbidden: 403,
  out_of_scope: 403,
  origin_not_allowed: 403,
  key_misused: 403,
  wrong_password: 403,
  link_expired: 403,
  not_found: 404,
  no_such_call: 404,
  kit_invalid: 404,
  already_exists: 409,
  in_use: 409,
  edit_conflict: 409,
  wrong_status: 409,
  key_reused: 409,
  area_has_samples: 409,
  crop_cycle_needed: 409,
  area_archived: 409,
  no_laboratory: 409,
  kit_used: 409,
  sample_finished: 409,
  already_received: 409,
  nothing_to_publish: 409,
  too_large: 413,
  too_many_attempts: 429,
  server_fault: 500,
  unavailable: 503,
  server_full: 503,
} as const;

export type Reason = keyof typeof REASON_STATUS;

export function isReason(word: unknown): word is Reason {
  return typeof word === 'string' && Object.hasOwn(REASON_STATUS, word);
}

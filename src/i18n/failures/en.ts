export default {
  malformed_body: 'The request could not be read.',
  invalid_input: 'Some values are missing or not valid.',
  invalid_outline: 'The outline is not a valid shape.',
  not_an_image: 'The file is not an image that can be read. Use a JPEG, PNG or WebP photo.',
  unsupported_file: 'This kind of file is not accepted.',
  wrong_credentials: 'Error logging in, please check your information.',
  signed_out: 'The session has ended. Please log in again.',
  forbidden: 'You are not allowed to do this.',
  wrong_password: 'Incorrect password.',
  link_expired: 'This link has expired.',
  not_found: 'This does not exist, or you do not have access to it.',
  no_such_call: 'The API has no such call.',
  kit_invalid: 'Enter a valid kit code: this one is not among yours.',
  already_exists: 'This already exists.',
  in_use: 'Other records depend on this one.',
  edit_conflict: 'Someone else changed this while you were editing it.',
  wrong_status: 'This cannot be done in the current status.',
  key_reused: 'This idempotency key was used for a different request.',
  area_has_samples: 'An area with samples cannot be deleted.',
  area_archived: 'This area is archived. Restore it before sampling.',
  crop_cycle_needed: 'Enter the agronomic management before sampling.',
  no_laboratory:
    'No laboratory is set for this sample. Ask your distributor to set one or, if it is from an area, choose a package.',
  kit_used: 'Enter an unregistered kit code: this one is already used.',
  sample_finished: 'This sample is already completed.',
  already_received: 'This kit was already received.',
  nothing_to_publish: 'Enter at least one value before publishing.',
  too_large:
    'This is too large. The limits are 1 MB for a request, and 15 MB or 60 megapixels for a file.',
  too_many_attempts: 'Too many attempts. Wait a few minutes and try again.',
  server_fault: 'Something went wrong, please try again.',
  unavailable: 'The service is unavailable for the moment. Please try again.',

  offline:
    'No internet connection, or the server cannot be reached. This is not available offline.',
  timeout: 'The server took too long to answer. Please try again.',
  bad_reply:
    'The answer did not come from Edafo. If this network has a sign-in page, open it first.',
  no_token: 'Access could not be obtained from this site.',
  invalid_key: 'This API key is unknown or has been revoked.',
  token_expired: 'Access has expired. Reload the page.',
  token_revoked: 'Access has been withdrawn.',
  out_of_scope: 'This site has not been given access to this.',
  origin_not_allowed: 'This site is not among those allowed to show this.',
  key_misused: 'An API key belongs on your server, where it is traded for a token.',
  not_sent_yet: 'This is only on this device so far. It will be available once it has been sent.',
  storage_full:
    'This device’s storage is full. Your work is still on this screen: free some space and try again.',
  storage_failed:
    'This device’s storage cannot be opened. Nothing was deleted. Try again in a moment.',
  server_full:
    'The server has run out of storage, so this was not saved. Please tell its administrator.',
} as const;

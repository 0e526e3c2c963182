const NO_API = 'got no answer from Edafo. Check that api-base is its address, ending in /api.';

/** What to look at, for the failures that a page's own setup can cause. */
export const HINTS: Partial<Record<string, string>> = {
  offline: NO_API,
  bad_reply: NO_API,
  no_such_call: NO_API,
  no_token:
    'got no token. token-url must answer {"token": "…"} within 15 seconds, and fetchToken the same or a string.',
  invalid_key:
    'got no token, because Edafo does not know the API key or it was revoked. Make a new one.',
  token_revoked: 'has a token whose API key was revoked, or whose owner may no longer have keys.',
  not_found:
    "names a record that does not exist, or that its token's scope or its key's owner cannot see.",
  origin_not_allowed: "is on an origin that its API key does not list. Add it to the key's sites.",
  out_of_scope: 'has a token without the ability that it needs. Ask for it in `abilities`.',
  key_misused: 'was given an API key. Keep that on your server, and trade it for a token.',
};

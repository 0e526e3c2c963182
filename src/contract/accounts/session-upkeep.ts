/** The calls that keep a session alive. They are apart from the rest so that the sign-in screen does not load them. */
import { anyText, defineCall, id, shape } from '../toolkit';
import { account } from './sessions';

export const refreshToken = defineCall({
  method: 'POST',
  path: 'refresh-token',
  summary: "A new token for the caller's own sign-in, which still ends when it would have",
  access: 'signedIn',
  effect: 'write',
  secret: true,
  issuesToken: true,
  topics: [],
  request: shape({ user: id }),
  response: shape({ token: anyText }),
});

export const checkSession = defineCall({
  method: 'POST',
  path: 'user/session-expire',
  summary:
    "Code 0, with the user as they are now, while the token's sign-in stands; 1 once it has ended",
  access: 'public',
  effect: 'read',
  topics: [],
  codes: { done: 0, refused: { signed_out: 1 } },
  request: shape({}),
  response: shape({ user: account }),
});

import { MAIL_STATES } from '../../domain/invitations';
import { MIN_PASSWORD_LENGTH } from '../../domain/people';
import {
  anyText,
  choice,
  defineCall,
  email,
  flag,
  instant,
  name,
  nullable,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

export const newPassword = text(1000, { min: MIN_PASSWORD_LENGTH, verbatim: true });

/** An invitation or password link that still works. `mail` is null where nothing is known of it. */
export const linkState = shape({ mail: nullable(choice(MAIL_STATES)), expiresAt: instant });
export type LinkState = TypeOf<typeof linkState>;

const success = shape({ success: flag });

export const requestPasswordLink = defineCall({
  method: 'POST',
  path: 'user/generate-reset-token',
  summary: 'Mails a link to choose a new password. It succeeds whether or not the account exists',
  access: 'public',
  effect: 'write',
  topics: [],
  request: shape({ email }),
  response: success,
});

export const checkPasswordLink = defineCall({
  method: 'POST',
  path: 'token-confirmation',
  summary: "Whether the link's token, sent in Authorization, can still be used",
  access: 'public',
  effect: 'read',
  topics: [],
  request: shape({}),
  response: shape({
    success: flag,
    purpose: nullable(choice(['reset', 'invitation', 'first-administrator'])),
    /** The account whose password it sets. */
    email: nullable(anyText),
  }),
});

export const setPassword = defineCall({
  method: 'POST',
  path: 'set-password',
  summary:
    "Uses up the link's token, sent in Authorization, to set a password and end every sign-in",
  access: 'public',
  effect: 'write',
  secret: true,
  topics: [],
  request: shape({ password: newPassword }),
  response: success,
});

export const createFirstAdministrator = defineCall({
  method: 'POST',
  path: 'first-administrator',
  summary: "Uses up a new installation's link, sent in Authorization, to create its administrator",
  access: 'public',
  effect: 'write',
  secret: true,
  topics: [],
  request: shape({ name, lastName: name, email, password: newPassword }),
  response: success,
});

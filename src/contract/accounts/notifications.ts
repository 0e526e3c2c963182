import { NOTIFICATION_KINDS } from '../../domain/notifications';
import {
  anyNumber,
  anyText,
  choice,
  defineCall,
  flag,
  id,
  instant,
  list,
  nullable,
  optional,
  page,
  shape,
  text,
  type TypeOf,
} from '../toolkit';

const notification = shape({
  _id: id,
  kind: choice(NOTIFICATION_KINDS),
  at: instant,
  read: flag,
  clientName: anyText,
  /** The area of the newest sample that it tells of, or the first that was assigned. */
  place: anyText,
  /** The protocol or project that it tells of, whose name is then in `place`. */
  recordId: optional(id),
  /** The area that advice or a request is about. */
  areaId: optional(id),
  /** Null unless it tells of a sample. */
  sampleId: nullable(id),
  folio: nullable(anyText),
  /** Those of the same client that were published in the same batch. */
  otherFolios: optional(list(anyText)),
  /** A folio's samples that are published together make one notification, as do areas assigned together. */
  count: anyNumber,
});
export type Notification = TypeOf<typeof notification>;

const reading = { access: 'signedIn', effect: 'read', topics: ['notifications'] } as const;
const writing = {
  method: 'POST',
  access: 'signedIn',
  effect: 'write',
  topics: ['notifications'],
  response: shape({ success: flag }),
} as const;

export const listNotifications = defineCall({
  ...reading,
  method: 'POST',
  path: 'notifications/list',
  summary: "The caller's notifications, newest first; 24 a page",
  request: shape({ page }),
  response: shape({ notifications: list(notification) }),
});

export const getNotificationState = defineCall({
  ...reading,
  method: 'GET',
  path: 'notifications/state',
  summary: 'How many notifications are unread, and which other channels there are',
  request: shape({}),
  response: shape({
    unread: anyNumber,
    /** The VAPID public key, or null where the operator has switched push off. */
    pushKey: nullable(anyText),
    /** Whether results are mailed to the caller, or null where there is no mail server. */
    byMail: nullable(flag),
    /** Likewise for the weekly digest, and null too for a role that gets none. */
    digest: nullable(flag),
  }),
});

export const markNotificationsRead = defineCall({
  ...writing,
  path: 'notifications/read',
  summary: 'Marks one notification as read, or all of them',
  request: shape({ notificationId: optional(id) }),
});

export const setResultMail = defineCall({
  ...writing,
  path: 'notifications/by-mail',
  summary: 'Chooses whether results are mailed to the caller',
  request: shape({ byMail: flag }),
});

export const setDigestMail = defineCall({
  ...writing,
  path: 'notifications/digest',
  summary: 'Chooses whether the caller is mailed a weekly digest of what needs attention',
  request: shape({ digest: flag }),
});

export const subscribeToPush = defineCall({
  ...writing,
  path: 'notifications/subscribe',
  summary: "Registers a browser's Web Push subscription, for as long as this sign-in lasts",
  topics: [],
  request: shape({ endpoint: text(1000), keys: shape({ p256dh: text(100), auth: text(50) }) }),
});

export const unsubscribeFromPush = defineCall({
  ...writing,
  path: 'notifications/unsubscribe',
  summary: "Stops Web Push to this sign-in's device",
  topics: [],
  request: shape({}),
});

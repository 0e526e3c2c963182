export const SAMPLE_NEWS = ['published', 'corrected', 'rejected'] as const;
export const PROTOCOL_NEWS = ['needsPrice', 'presented', 'sentBack', 'accepted'] as const;
export const PROJECT_NEWS = [
  'projectAssigned',
  'projectInReview',
  'projectSentBack',
  'projectApproved',
  'projectCompleted',
  'projectSignedOff',
] as const;

export const NOTIFICATION_KINDS = [
  ...SAMPLE_NEWS,
  'advised',
  'adviceAsked',
  'sampleAsked',
  'assigned',
  ...PROTOCOL_NEWS,
  ...PROJECT_NEWS,
] as const;
export type NotificationKind = (typeof NOTIFICATION_KINDS)[number];

/** What a Web Push message holds, for the service worker to show. */
export interface PushMessage {
  title: string;
  body: string;
  /** The path of the screen that a tap opens. */
  path: string;
  /** The sign-in has been ended, so the app must log out and reload. */
  closeSession?: true;
}

export const NOTIFICATION_KINDS = ['published', 'corrected', 'rejected', 'assigned'] as const;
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

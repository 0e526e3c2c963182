/**
 * What became of the mail with a link. `off`: the installation sends none. `delayed`: an attempt
 * failed and others will follow. `failed`: the mail server refused it for good.
 */
export const MAIL_STATES = ['off', 'waiting', 'delayed', 'sent', 'failed'] as const;
export type MailState = (typeof MAIL_STATES)[number];

/** Where a client's contact is with accepting the farm's account. */
export const INVITATION_STATUSES = [
  'none',
  'pending',
  'expired',
  'accepted',
  'deactivated',
] as const;

export function isUndelivered(mail: MailState | null | undefined): boolean {
  return mail === 'delayed' || mail === 'failed';
}

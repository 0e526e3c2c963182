export default {
  off: 'This installation sends no mail, so the link for {{email}} must be copied in Administration and passed on.',
  waiting: 'The mail to {{email}} is waiting to be sent.',
  delayed: 'The mail to {{email}} could not be sent yet. It will be tried again.',
  sent: 'The link was mailed to {{email}}.',
  failed: 'The mail to {{email}} was not delivered. Check the address, and send it again.',
  undelivered: 'Mail not delivered',
  expired: 'Needs a new invitation',
  invited: 'Invited',
} as const;

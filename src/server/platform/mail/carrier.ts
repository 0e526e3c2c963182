import type { Transporter } from 'nodemailer';
import { Undeliverable } from '../background/delivery';
import { describeFailure, log } from '../log';
import { isLocalHost } from '../loopback';
import type { Settings } from '../settings';
import type { Attachment, Letter } from './compose';

type Carrier = (
  mail: Letter & { id: string; recipient: string; attachment?: Attachment | null },
) => Promise<unknown>;

/** Only the demo may print a link: a real one is a password, and logs are widely read. */
const toConsole: Carrier = async ({ recipient, subject, text }) => {
  const link = text.trim().split('\n').at(-1);
  console.log(
    `Mail is not set up (EDAFO_SMTP_URL). Pass this on to ${recipient}. ${subject}: ${link}`,
  );
};

const toNobody: Carrier = async () =>
  log('warning', 'mail not sent', {
    fix: 'Set EDAFO_SMTP_URL, or copy the link in Administration, under Users',
  });

/**
 * Without TLS, neither the password nor a message's link may leave the machine. `requireTLS=false`
 * in the URL overrides that. Nodemailer's own timeouts stay, since they are the standard's.
 */
export async function connectMail(url: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  const { username, password, hostname } = new URL(url);
  return createTransport({
    url,
    requireTLS: Boolean(username || password) || !isLocalHost(hostname),
  });
}

/** A refused sign-in or sender is the operator's to fix, so only these two commands end a message. */
function isRefusedForGood(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  const needsSignIn = responseCode === 530;
  return responseCode >= 500 && !needsSignIn && (command === 'RCPT TO' || command === 'DATA');
}

export function mailCarrier({ kind, smtpUrl, mailFrom }: Settings): Carrier {
  if (!smtpUrl) return kind === 'demo' ? toConsole : toNobody;
  const domain = /@([^\s>]+)/.exec(mailFrom)?.[1];
  return async ({ id, recipient, subject, text, html, attachment }) => {
    const transport = await connectMail(smtpUrl);
    // With one id for every attempt, a mailbox shows a repeated message once.
    const envelope = {
      messageId: `<${id}@${domain}>`,
      from: mailFrom,
      to: { name: '', address: recipient },
    };
    const attachments = attachment ? [{ ...attachment, encoding: 'base64' }] : [];
    await transport
      .sendMail({ ...envelope, subject, text, html, attachments })
      .catch((error: unknown) => {
        throw isRefusedForGood(error) ? new Undeliverable(describeFailure(error)) : error;
      });
  };
}

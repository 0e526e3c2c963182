import type { Transporter } from 'nodemailer';
import { DELIVERY_TIMEOUT_MS } from '../background/courier';
import { log } from '../log';
import type { Settings } from '../settings';
import type { Letter } from './compose';

type Carrier = (mail: Letter & { recipient: string }) => Promise<unknown>;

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

export async function connectMail(url: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    connectionTimeout: DELIVERY_TIMEOUT_MS,
    greetingTimeout: DELIVERY_TIMEOUT_MS,
    socketTimeout: DELIVERY_TIMEOUT_MS,
  });
}

export function mailCarrier({ kind, smtpUrl, mailFrom }: Settings): Carrier {
  if (!smtpUrl) return kind === 'demo' ? toConsole : toNobody;
  return async ({ recipient, subject, text, html }) =>
    (await connectMail(smtpUrl)).sendMail({
      subject,
      text,
      html,
      from: mailFrom,
      to: { name: '', address: recipient },
    });
}

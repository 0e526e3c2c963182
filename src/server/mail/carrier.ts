import type { Settings } from '../settings';
import type { Letter } from './compose';

export type Carrier = (recipient: string, letter: Letter) => Promise<unknown>;

/** Shorter than the first pause between attempts, so that two processes never send one message. */
const TIMEOUT_MS = 10_000;

/** Without a mail server, the operator reads the link in the log and passes it on. */
const toOperator: Carrier = async (recipient, { subject, text }) => {
  const link = text.trim().split('\n').at(-1);
  console.log(
    `Mail is not set up (EDAFO_SMTP_URL). Pass this on to ${recipient}. ${subject}: ${link}`,
  );
};

export function carrierFor({ smtpUrl, mailFrom }: Settings): Carrier {
  if (!smtpUrl) return toOperator;
  return async (address, letter) => {
    const { createTransport } = await import('nodemailer');
    const timeouts = {
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    };
    return createTransport({ url: smtpUrl, ...timeouts }).sendMail({
      ...letter,
      from: mailFrom,
      to: { name: '', address },
    });
  };
}

import { errorCode } from '../../platform/db/database';
import { describeFailure, log } from '../../platform/log';
import { connectMail } from '../../platform/mail/carrier';
import type { Settings } from '../../platform/settings';

const LOOPBACK = /^(127\.|::1$|localhost$)/;

/** Settings that let the server start, but that an operator will want to change. */
export function warningsAbout({ host, publicUrl, proxies, smtpUrl }: Settings): string[] {
  const isPlain = publicUrl?.startsWith('http:') && !LOOPBACK.test(new URL(publicUrl).hostname);
  return [
    !publicUrl &&
      !LOOPBACK.test(host) &&
      'Set EDAFO_PUBLIC_URL to the address that people use, or invitations will lead nowhere.',
    isPlain &&
      'Phones allow the camera and GPS only over HTTPS. Make EDAFO_PUBLIC_URL an https address.',
    publicUrl?.startsWith('https:') &&
      proxies === 0 &&
      'Set EDAFO_PROXIES=1 behind one proxy, or all users will share its sign-in limit.',
    !smtpUrl &&
      'No mail will be sent. Set EDAFO_SMTP_URL, or copy invitation links in Administration.',
  ].filter((warning) => typeof warning === 'string');
}

/** A mail server that is down must not keep the rest from starting, so it only gets a warning. */
export async function logWarnings(settings: Settings): Promise<void> {
  for (const fix of warningsAbout(settings)) log('warning', 'settings', { fix });
  if (!settings.smtpUrl) return;
  try {
    await (await connectMail(settings.smtpUrl)).verify();
  } catch (error) {
    const fix =
      errorCode(error) === 'ETLS'
        ? 'The mail server offers no TLS, so mail waits. Use smtps://, or on a network that you trust add ?requireTLS=false to EDAFO_SMTP_URL.'
        : 'The mail server did not let us in. Check EDAFO_SMTP_URL. Mail waits until it does.';
    log('warning', 'settings', { fix, cause: describeFailure(error) });
  }
}

import { useEffect, type ReactElement } from 'react';
import type { MailState } from '../../domain/invitations';
import { Notice, type Tone } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { useNotify } from '../../ui/toasts';
import { useLatest } from '../../ui/use-latest';
import { messages } from './messages';

const CHECK_MS = 1500;
const MOST_CHECKS = 20;
const BAD_NEWS_MS = 12_000;

const TONES = {
  off: 'warning',
  waiting: 'info',
  delayed: 'warning',
  sent: 'good',
  failed: 'danger',
} as const satisfies Record<MailState, Tone>;

interface Mailing {
  mail: MailState | null | undefined;
  email: string;
}

interface MailNoticeProps extends Mailing {
  /** Reads the state again. It is called for as long as the mail waits. */
  reload: () => void;
}

/** Says what has become of the mail with a link. */
export function MailNotice({ mail, email, reload }: MailNoticeProps): ReactElement | null {
  const t = useMessages(messages);
  const check = useLatest(reload);
  useEffect(() => {
    if (mail !== 'waiting') return;
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  }, [mail, check]);
  return mail ? <Notice tone={TONES[mail]}>{t(mail, { email })}</Notice> : null;
}

/** The same as an alert, once the mail server has answered. It outlasts the screen that asks. */
export function useMailAlert(): (read: () => Promise<Mailing>) => void {
  const t = useMessages(messages);
  const notify = useNotify();

  async function follow(read: () => Promise<Mailing>): Promise<void> {
    let { mail, email } = await read();
    for (let checks = 0; mail === 'waiting' && checks < MOST_CHECKS; checks++) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
      ({ mail, email } = await read());
    }
    if (mail) notify(TONES[mail], t(mail, { email }), mail === 'sent' ? undefined : BAD_NEWS_MS);
  }
  // If it cannot be read now, the record's card still shows it later.
  return (read) => void follow(read).catch(() => undefined);
}

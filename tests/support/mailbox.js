import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect } from 'vitest';

/**
 * A real SMTP listener on loopback. Pass `mailbox.settings` to `useServer` or `useApp`. It refuses
 * for good any address that starts with "unknown".
 */
export function useMailbox() {
  const mailbox = { received: [], refusals: 0, isDown: false, acknowledge: async () => {} };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onMailFrom(_sender, _session, done) {
      if (mailbox.isDown) mailbox.refusals++;
      done(
        mailbox.isDown ? Object.assign(new Error('Try later'), { responseCode: 451 }) : undefined,
      );
    },
    onRcptTo({ address }, _session, done) {
      const isUnknown = address.startsWith('unknown');
      if (isUnknown) mailbox.refusals++;
      done(isUnknown ? Object.assign(new Error('No such user'), { responseCode: 550 }) : undefined);
    },
    async onData(stream, _session, done) {
      mailbox.received.push(await simpleParser(stream));
      await mailbox.acknowledge();
      done();
    },
  });
  afterAll(() => new Promise((resolve) => server.close(resolve)));

  mailbox.settings = async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    return {
      EDAFO_SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      EDAFO_MAIL_FROM: 'edafo@demo.example',
    };
  };

  /** Waits for the next message to an address, and gives it with its link and that link's token. */
  mailbox.next = async (address) => {
    const indexOf = () => mailbox.received.findIndex(({ to }) => to.text === address);
    await expect.poll(indexOf).toBeGreaterThanOrEqual(0);
    const [mail] = mailbox.received.splice(indexOf(), 1);
    const url = /http\S+/.exec(mail.text)[0];
    return {
      subject: mail.subject,
      html: mail.html,
      attachments: mail.attachments,
      url,
      token: new URL(url).searchParams.get('token'),
    };
  };
  return mailbox;
}

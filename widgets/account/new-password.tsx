import { useState, type ReactElement } from 'react';
import { checkPasswordLink } from '../../src/contract/accounts/passwords';
import { Loaded, useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { CircleCheck, Hourglass } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { PasswordForm, type Outcome } from './password-form';

interface NewPasswordProps {
  token: string;
  /** The email of whoever is signed in on this device. */
  signedIn: string | undefined;
  /** Leads to the sign-in form, for the link's account if that is known. */
  onSignIn: (email?: string) => void;
}

const EXPIRED: Outcome = { isDone: false };

function OutcomeCard({
  outcome,
  signedIn,
  onSignIn,
}: Omit<NewPasswordProps, 'token'> & { outcome: Outcome }): ReactElement {
  const t = useMessages(messages);
  const { isDone, email = '' } = outcome;
  const card = isDone
    ? { icon: CircleCheck, title: t('changedTitle'), text: t('changedText', { email }) }
    : { icon: Hourglass, title: t('expiredTitle'), text: t('expiredText') };
  return (
    <div role="status" data-tone={isDone ? 'good' : 'warning'}>
      <Empty {...card}>
        {signedIn && signedIn !== email && <p>{t('signsOtherOut', { email: signedIn })}</p>}
        <Button variant="primary" onClick={() => onSignIn(outcome.email)}>
          {t('signIn')}
        </Button>
      </Empty>
    </div>
  );
}

/** Where a link from a reset, an invitation or a new installation leads. */
export function NewPassword({ token, ...session }: NewPasswordProps): ReactElement {
  const t = useMessages(messages);
  const { signedIn } = session;
  // A mangled link could not even be sent as a header.
  const [outcome, setOutcome] = useState(/^[\w-]+$/.test(token) ? null : EXPIRED);
  const link = useQuery(checkPasswordLink, outcome ? null : {}, { token });
  return (
    <div className="card section">
      {outcome ? (
        <OutcomeCard outcome={outcome} {...session} />
      ) : (
        <Loaded query={link}>
          {({ purpose, email }) =>
            purpose ? (
              <PasswordForm token={token} purpose={purpose} email={email} onEnd={setOutcome}>
                {signedIn && signedIn !== email && (
                  <Notice tone="warning">{t('otherSignedIn', { email: signedIn })}</Notice>
                )}
              </PasswordForm>
            ) : (
              <OutcomeCard outcome={EXPIRED} {...session} />
            )
          }
        </Loaded>
      )}
    </div>
  );
}

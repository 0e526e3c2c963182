import { useState, type ReactElement } from 'react';
import { checkPasswordLink } from '../../src/contract/accounts/passwords';
import { LinkButton, Loaded, useQuery } from '../../src/runtime';
import { CircleCheck, Hourglass } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { messages } from './messages';
import { PasswordForm } from './password-form';

type Outcome = 'done' | 'expired';

function OutcomeCard({ outcome }: { outcome: Outcome }): ReactElement {
  const t = useMessages(messages);
  const card =
    outcome === 'done'
      ? { icon: CircleCheck, title: t('changedTitle'), text: t('changedText') }
      : { icon: Hourglass, title: t('expiredTitle'), text: t('expiredText') };
  return (
    <div role="status" data-tone={outcome === 'done' ? 'good' : 'warning'}>
      <Empty {...card}>
        <LinkButton variant="primary" intent={{ to: 'sign-in' }}>
          {t('signIn')}
        </LinkButton>
      </Empty>
    </div>
  );
}

/** Where a link from a reset, an invitation or a new installation leads. */
export function NewPassword({ token }: { token: string }): ReactElement {
  // A mangled link could not even be sent as a header.
  const [outcome, setOutcome] = useState<Outcome | null>(/^[\w-]+$/.test(token) ? null : 'expired');
  const link = useQuery(checkPasswordLink, outcome ? null : {}, { token });
  return (
    <div className="card section">
      {outcome ? (
        <OutcomeCard outcome={outcome} />
      ) : (
        <Loaded query={link}>
          {({ purpose }) =>
            purpose ? (
              <PasswordForm
                token={token}
                isFirst={purpose === 'first-administrator'}
                onEnd={setOutcome}
              />
            ) : (
              <OutcomeCard outcome="expired" />
            )
          }
        </Loaded>
      )}
    </div>
  );
}

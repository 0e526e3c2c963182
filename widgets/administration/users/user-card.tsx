import { useState, type ReactElement } from 'react';
import {
  endMembership,
  endSignIns,
  setUserActive,
  type ManagedUser,
} from '../../../src/contract/accounts/users';
import { fullName } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { LinkBadge } from '../../../src/parts/link-mail/link-badge';
import { ConfirmAction, useAccess, useSend } from '../../../src/runtime';
import { ActionMenu } from '../../../src/ui/action-menu';
import { Badge } from '../../../src/ui/feedback';
import { KeyRound, LogOut, Pencil, UserCheck, UserMinus, UserX } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';

type Question = 'endSignIns' | 'deactivate' | 'reactivate' | 'remove';

interface UserCardProps {
  user: ManagedUser;
  onEdit: () => void;
  onLink: () => void;
}

function UserActions({ user, onEdit, onLink }: UserCardProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const [question, setQuestion] = useState<Question | null>(null);
  const { _id: userId, manageable, shared, status, signIns } = user;
  const name = fullName(user);
  const isOn = manageable && status !== 'deactivated';
  const asking = (next: Question): { label: string; onSelect: () => void } => ({
    label: t(next),
    onSelect: () => setQuestion(next),
  });

  async function act(chosen: Question): Promise<void> {
    if (chosen === 'endSignIns') await send(endSignIns, { userId });
    else if (chosen === 'remove') await send(endMembership, { userId });
    else await send(setUserActive, { userId, active: chosen === 'reactivate' });
    notify('good', t(`${chosen}.done`, { name }));
  }
  return (
    <>
      <ActionMenu
        title={name}
        actions={[
          manageable && { icon: Pencil, label: c('edit'), onSelect: onEdit },
          isOn && {
            icon: KeyRound,
            label: t(status === 'invited' ? 'inviteAgain' : 'passwordLink'),
            onSelect: onLink,
          },
          isOn && signIns > 0 && { icon: LogOut, ...asking('endSignIns') },
          isOn && { icon: UserX, danger: true, ...asking('deactivate') },
          manageable && !isOn && { icon: UserCheck, ...asking('reactivate') },
          shared && { icon: UserMinus, danger: true, ...asking('remove') },
        ]}
      />
      {question && (
        <ConfirmAction
          title={t(question)}
          danger={question !== 'reactivate'}
          action={() => act(question)}
          onClose={() => setQuestion(null)}
        >
          {t(`${question}.text`, { name })}
        </ConfirmAction>
      )}
    </>
  );
}

export function UserCard(props: UserCardProps): ReactElement {
  const { user, onEdit } = props;
  const t = useMessages(messages);
  const word = useMessages(vocabulary);
  const isSelf = useAccess().account?.userId === user._id;
  const companies = user.memberships.length > 0 ? user.memberships : [user.company];
  return (
    <li className="card row admin-person">
      <div className="grow stack tight">
        <div>
          {user.manageable ? (
            <button type="button" className="card-link" onClick={onEdit}>
              {fullName(user)}
            </button>
          ) : (
            <strong>{fullName(user)}</strong>
          )}
          <p className="muted small truncate">{user.email}</p>
          <p className="muted small">{companies.map((company) => company?.name).join(', ')}</p>
        </div>
        <div className="row wrap">
          <Badge>{word(`role.${user.role}`)}</Badge>
          {isSelf && <Badge tone="info">{t('you')}</Badge>}
          {user.shared && <Badge tone="info">{t('shared')}</Badge>}
          {user.status === 'deactivated' && <Badge tone="danger">{t('status.deactivated')}</Badge>}
          <LinkBadge link={user.link} isInvited={user.status === 'invited'} />
          {user.signIns > 0 && (
            <span className="muted small">{t('signIns', { count: user.signIns })}</span>
          )}
        </div>
      </div>
      <UserActions {...props} />
    </li>
  );
}

import type { ReactElement } from 'react';
import { useNavigation } from '../../src/runtime';
import { Profile } from '../../widgets/account';
import { useHost, useSessionState } from '../context';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);

function ProfileScreen(): ReactElement | null {
  const { session } = useHost();
  const { account } = useSessionState();
  const { back } = useNavigation();
  return (
    account && (
      <Profile
        account={account}
        onSaved={(saved) => {
          session.update(saved);
          back({ to: 'home' });
        }}
      />
    )
  );
}

export const accountRoutes: Route[] = [
  {
    path: '/profile',
    title: title('title.profile'),
    access: 'signedIn',
    back: () => ({ to: 'home' }),
    render: () => <ProfileScreen />,
  },
];

import type { ReactElement } from 'react';
import { useNavigation } from '../../src/runtime';
import { Settings } from '../../src/ui/icons';
import { Profile } from '../../widgets/account';
import { useHost, useSessionState } from '../context';
import { messages } from '../messages';
import { screen, titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);
const Overview = screen(
  () => import('../../widgets/administration'),
  (widget) => widget.Overview,
);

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
  {
    path: '/admin',
    title: title('title.administration'),
    access: 'administer',
    menu: { intent: { to: 'administration' }, icon: Settings, order: 0 },
    render: () => <Overview />,
  },
];

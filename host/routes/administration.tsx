import type { ReactElement } from 'react';
import { onDemand, useNavigation } from '../../src/runtime';
import { Settings } from '../../src/ui/icons';
import { messages } from '../messages';
import { messages as pushWords } from '../push/messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages)('title.administration');
const Administration = onDemand(() => import('../../widgets/administration'), 'Administration');
const Notifications = onDemand(() => import('../push/notifications-screen'), 'NotificationsScreen');

function Sections({
  to,
  section,
}: {
  to: 'administration' | 'management';
  section: string;
}): ReactElement {
  const { go } = useNavigation();
  return (
    <Administration
      section={section}
      onSection={(next) => go({ to, section: next }, { replace: true })}
    />
  );
}

export const administrationRoutes: Route[] = [
  {
    path: '/admin/:section?',
    title,
    access: 'administer',
    continuity: 'administration',
    menu: { intent: { to: 'administration' }, icon: Settings },
    render: ({ param }) => <Sections to="administration" section={param('section')} />,
  },
  {
    path: '/manage/:section?',
    title,
    access: 'manageUsers',
    continuity: 'administration',
    menu: { intent: { to: 'management' }, icon: Settings, hiddenFrom: 'ADMIN' },
    render: ({ param }) => <Sections to="management" section={param('section')} />,
  },
  {
    path: '/notifications',
    title: titlesFrom(pushWords)('title'),
    access: 'viewFarm',
    back: () => ({ to: 'home' }),
    render: () => <Notifications />,
  },
];

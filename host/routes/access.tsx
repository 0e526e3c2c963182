import type { ReactElement } from 'react';
import { onDemand } from '../../src/runtime';
import { SignIn } from '../../widgets/account';
import { useHost } from '../context';
import { messages } from '../messages/open';
import { titlesFrom, type OpenRoute } from '../routing/route';

const title = titlesFrom(messages);

const SharedArea = onDemand(() => import('./shared-area'), 'SharedArea');

const SharedReport = onDemand(() => import('./shared-report'), 'SharedReport');

const SetPassword = onDemand(() => import('./set-password'), 'SetPassword');

function SignInScreen({ email }: { email: string }): ReactElement {
  return <SignIn email={email} onSignedIn={useHost().session.begin} />;
}

/** The screens outside the shell. They are all that loads before a sign-in. */
export const OPEN_ROUTES: OpenRoute[] = [
  {
    path: '/login',
    title: title('title.signIn'),
    access: 'guest',
    render: ({ param }) => <SignInScreen email={param('email')} />,
  },
  {
    path: '/set-password',
    title: title('title.setPassword'),
    access: 'public',
    render: ({ param }) => <SetPassword token={param('token')} />,
  },
  {
    path: '/shared',
    title: title('title.sharedArea'),
    access: 'public',
    wide: true,
    render: () => <SharedArea />,
  },
  {
    path: '/report',
    title: title('title.sharedReport'),
    access: 'public',
    render: () => <SharedReport />,
  },
];

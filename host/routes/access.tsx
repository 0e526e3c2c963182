import type { ReactElement } from 'react';
import { onDemand } from '../../src/runtime';
import { NewPassword, SignIn } from '../../widgets/account';
import { useHost } from '../context';
import { messages } from '../messages/open';
import { titlesFrom, type OpenRoute } from '../routing/route';

const title = titlesFrom(messages);

const SharedArea = onDemand(
  () => import('./shared-area'),
  (module) => module.SharedArea,
);

function SignInScreen(): ReactElement {
  return <SignIn onSignedIn={useHost().session.begin} />;
}

/** The screens outside the shell. They are all that loads before a sign-in. */
export const OPEN_ROUTES: OpenRoute[] = [
  { path: '/login', title: title('title.signIn'), access: 'guest', render: () => <SignInScreen /> },
  {
    path: '/set-password',
    title: title('title.setPassword'),
    access: 'public',
    render: ({ param }) => <NewPassword token={param('token')} />,
  },
  {
    path: '/shared',
    title: title('title.sharedArea'),
    access: 'public',
    wide: true,
    render: () => <SharedArea />,
  },
];

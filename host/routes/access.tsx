import type { ReactElement } from 'react';
import { SignIn } from '../../widgets/account';
import { useHost } from '../context';
import { messages } from '../messages';
import { titlesFrom, type Route } from '../routing/route';

const title = titlesFrom(messages);

function SignInScreen(): ReactElement {
  return <SignIn onSignedIn={useHost().session.begin} />;
}

export const accessRoutes: Route[] = [
  { path: '/login', title: title('title.signIn'), access: 'guest', render: () => <SignInScreen /> },
];

import type { ReactElement } from 'react';
import { useNavigation } from '../../src/runtime';
import { NewPassword } from '../../widgets/account';
import { useSessionState } from '../context';
import { useSignOut } from '../shell/use-sign-out';

/** A link may be opened where somebody is signed in, and "Log in" must not lead into their account. */
export function SetPassword({ token }: { token: string }): ReactElement {
  const { account } = useSessionState();
  const { go } = useNavigation();
  const { signOut, question } = useSignOut();
  return (
    <>
      <NewPassword
        token={token}
        signedIn={account?.email}
        onSignIn={(email) => (account ? signOut(email) : go({ to: 'sign-in', email }))}
      />
      {question}
    </>
  );
}

import type { ReactElement } from 'react';
import { LogOut } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useHost } from '../context';
import { messages } from './messages';
import { useSignOut } from './use-sign-out';

export function SignOutButton(): ReactElement {
  const t = useMessages(messages);
  const { router } = useHost();
  const { signOut, question } = useSignOut();
  return (
    <>
      <button
        type="button"
        className="menu-item"
        onClick={() => router.confirmLeaving(() => signOut())}
      >
        <LogOut />
        {t('signOut')}
      </button>
      {question}
    </>
  );
}

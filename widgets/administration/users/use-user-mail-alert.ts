import { getUser, type ManagedUser } from '../../../src/contract/accounts/users';
import { useMailAlert } from '../../../src/parts/link-mail/mail-notice';
import { useSend } from '../../../src/runtime';

/** Tells what becomes of the mail with a user's newest link. */
export function useUserMailAlert(): (user: ManagedUser) => void {
  const send = useSend();
  const alert = useMailAlert();
  return ({ _id: userId }) =>
    alert(async () => {
      const { user } = await send(getUser, { userId });
      return { email: user.email, mail: user.link?.mail };
    });
}

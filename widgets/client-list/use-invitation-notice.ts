import { getInstallation } from '../../src/contract/operations/installation';
import { useQuery } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

/** Tells what became of a new client's invitation. */
export function useInvitationNotice(): (invited: boolean) => void {
  const t = useMessages(messages);
  const notify = useNotify();
  const isByHand = useQuery(getInstallation, {}).data?.linksByHand;
  return (invited) => {
    if (!invited) notify('warning', t('clientNotInvited'));
    else if (isByHand) notify('warning', t('clientInvitedByHand'), 10_000);
    else notify('good', t('clientInvited'));
  };
}

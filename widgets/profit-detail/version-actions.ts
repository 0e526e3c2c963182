import type { Protocol } from '../../src/contract/advice/proposal';
import { useAccess, useNavigation } from '../../src/runtime';
import type { MenuAction } from '../../src/ui/action-menu';
import { CopyPlus, Pencil } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Editing a version and adding one, which only a NEW protocol allows. */
export function useVersionActions(
  protocol: Protocol,
  proposalId: string | undefined,
): MenuAction[] {
  const t = useMessages(messages);
  const { go } = useNavigation();
  if (!useAccess().can('manageProfits') || protocol.status !== 'NEW' || !proposalId) return [];
  return [
    {
      icon: Pencil,
      label: t('editVersion'),
      onSelect: () => go({ to: 'edit-proposal', proposalId }),
    },
    {
      icon: CopyPlus,
      label: t('addVersion'),
      onSelect: () => go({ to: 'new-proposal', protocolId: protocol._id }),
    },
  ];
}

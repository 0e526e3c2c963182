import { useState, type ReactElement } from 'react';
import type { Protocol } from '../../src/contract/advice/proposal';
import { deleteProtocol } from '../../src/contract/advice/proposal-edits';
import { canDeleteProtocol } from '../../src/domain/proposals';
import { ConfirmAction, useAccess, useNavigation, useSaveRecord } from '../../src/runtime';
import { ActionMenu } from '../../src/ui/action-menu';
import { CopyPlus, Pencil, Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface ProtocolMenuProps {
  protocol: Protocol;
  /** The version in view, which is the one to edit or to start from. */
  proposalId: string;
  onDeleted?: () => void;
}

export function ProtocolMenu({
  protocol,
  proposalId,
  onDeleted,
}: ProtocolMenuProps): ReactElement | null {
  const t = useMessages(messages);
  const save = useSaveRecord('protocol', protocol._id);
  const navigation = useNavigation();
  const { can } = useAccess();
  const [asking, setAsking] = useState(false);
  const { _id: protocolId, protocolName: name } = protocol;
  const isNew = protocol.status === 'NEW';

  async function remove(): Promise<void> {
    await save(deleteProtocol, { profitVersionId: protocolId }, { done: t('deleted') });
    onDeleted?.();
  }

  if (!can('manageProfits')) return null;
  return (
    <>
      <ActionMenu
        title={name}
        actions={[
          isNew && {
            icon: Pencil,
            label: t('editVersion'),
            onSelect: () => navigation.go({ to: 'edit-proposal', proposalId }),
          },
          isNew && {
            icon: CopyPlus,
            label: t('addVersion'),
            onSelect: () => navigation.go({ to: 'new-proposal', protocolId, basedOn: proposalId }),
          },
          canDeleteProtocol(protocol, can('priceProposals')) && {
            icon: Trash2,
            label: t('delete'),
            danger: true,
            onSelect: () => setAsking(true),
          },
        ]}
      />
      {asking && (
        <ConfirmAction danger title={t('delete')} action={remove} onClose={() => setAsking(false)}>
          {t('deleteText', { name })}
        </ConfirmAction>
      )}
    </>
  );
}

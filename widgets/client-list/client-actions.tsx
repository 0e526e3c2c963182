import { Suspense, useState, type ReactElement } from 'react';
import type { Client } from '../../src/contract/farms/clients';
import { deleteProspect, makeClient } from '../../src/contract/farms/prospects';
import {
  ConfirmAction,
  onDemand,
  reasonOf,
  useAccess,
  useNavigation,
  useRuntime,
  useSend,
} from '../../src/runtime';
import { ActionMenu } from '../../src/ui/action-menu';
import { Handshake, Mail, Pencil, Trash2, UserCog } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { useInvitationNotice } from './use-invitation-notice';

const AssignDialog = onDemand(() => import('./assign-dialog'), 'AssignDialog');
const InvitationDialog = onDemand(() => import('./invitation-dialog'), 'InvitationDialog');

export function ClientActions({ client }: { client: Client }): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const tellOfInvitation = useInvitationNotice();
  const send = useSend();
  const { emit } = useRuntime();
  const { go } = useNavigation();
  const { can } = useAccess();
  const [open, setOpen] = useState<
    'promote' | 'update' | 'delete' | 'assign' | 'invitation' | null
  >(null);
  const close = (): void => setOpen(null);
  const { _id, companyName: name, isProspect } = client;
  const manages = can('manageClients');
  const invites = can('inviteContacts');
  const invitee = client.email
    ? t('makeClientText', { email: client.email })
    : t('makeClientNoEmail');

  async function promote(): Promise<void> {
    const made = await send(makeClient, { prospectId: _id });
    emit({ type: 'saved', kind: 'client', id: _id });
    tellOfInvitation(made.client);
  }

  async function remove(): Promise<void> {
    try {
      await send(deleteProspect, { _id });
      emit({ type: 'saved', kind: 'prospect', id: _id });
      notify('good', t('deleted'));
    } catch (error) {
      if (reasonOf(error) !== 'in_use') throw error;
      notify('danger', t('cannotDelete'));
    }
  }

  return (
    <>
      <ActionMenu
        title={name}
        actions={[
          manages &&
            isProspect && {
              icon: Handshake,
              label: t('makeClient'),
              onSelect: () => setOpen('promote'),
            },
          manages && {
            icon: Pencil,
            label: t('update'),
            onSelect: () =>
              isProspect ? setOpen('update') : go({ to: 'client-form', clientId: _id }),
          },
          invites &&
            !isProspect && {
              icon: Mail,
              label: t('invitation'),
              onSelect: () => setOpen('invitation'),
            },
          can('assignClients') && {
            icon: UserCog,
            label: t('assign'),
            onSelect: () => setOpen('assign'),
          },
          manages &&
            isProspect && {
              icon: Trash2,
              label: t('deleteProspect'),
              danger: true,
              onSelect: () => setOpen('delete'),
            },
        ]}
      />
      {open === 'promote' && (
        <ConfirmAction title={t('makeClient')} action={promote} onClose={close}>
          {invites ? invitee : t('cannotInvite')}
        </ConfirmAction>
      )}
      {open === 'update' && (
        <ConfirmAction
          title={t('updateProspect')}
          action={async () => go({ to: 'prospect-form', prospectId: _id })}
          onClose={close}
        >
          {t('updateText', { name })}
        </ConfirmAction>
      )}
      {open === 'delete' && (
        <ConfirmAction danger title={t('deleteProspect')} action={remove} onClose={close}>
          {t('deleteText', { name })}
        </ConfirmAction>
      )}
      <Suspense>
        {open === 'invitation' && <InvitationDialog clientId={_id} onClose={close} />}
        {open === 'assign' && <AssignDialog client={client} onClose={close} />}
      </Suspense>
    </>
  );
}

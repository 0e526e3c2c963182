import { useState } from 'react';
import type { Client } from '../../src/contract/farms/clients';
import type { InputOf } from '../../src/contract/toolkit';
import {
  createClient,
  createProspect,
  makeClient,
  updateClient,
  updateProspect,
} from '../../src/contract/farms/prospects';
import { newId } from '../../src/domain/ids';
import { filledDetails } from '../../src/domain/contact';
import {
  UNSAVED,
  useAccess,
  useKeptForm,
  useRevision,
  useRuntime,
  useSend,
  type FormState,
} from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { asNew, inputOf, requiredDetails, valuesOf, type CompanyValues } from './company-values';
import type { InvitationDialogProps } from './invitation-dialog';
import { messages } from './messages';
import { useInvitationNotice } from './use-invitation-notice';

export const WITHOUT_ZONE = 'without-zone';

export interface CompanyForm {
  form: FormState<CompanyValues>;
  askingAboutZone: boolean;
  stopAsking: () => void;
  /** Set once a client is saved with a new email that nobody has invited. */
  offer: InvitationDialogProps | null;
}

/** Creates a prospect or a client or, given one, updates it. */
export function useCompanyForm(company: Client | undefined): CompanyForm {
  const t = useMessages(messages);
  const notify = useNotify();
  const tellOfInvitation = useInvitationNotice();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const { can } = useAccess();
  const mayInvite = can('inviteContacts');
  const [_id, setId] = useState(() => company?._id ?? newId());
  const [askingAboutZone, setAskingAboutZone] = useState(false);
  const [offer, setOffer] = useState<InvitationDialogProps | null>(null);
  const revision = useRevision(company?.revision);

  async function save(input: InputOf<typeof updateClient>, isClient: boolean): Promise<Client> {
    if (!isClient) {
      const { prospect } = await (company
        ? send(updateProspect, input)
        : send(createProspect, asNew(input)));
      notify('good', t(company ? 'prospectUpdated' : 'prospectCreated'));
      return prospect;
    }
    const { client } = await (company
      ? send(updateClient, input)
      : send(createClient, asNew(input)));
    if (!company) tellOfInvitation(client);
    else if (
      client.email !== company.email &&
      (client.invitation.status === 'pending' || !mayInvite)
    )
      tellOfInvitation(client, 'clientUpdated');
    else notify('good', t('clientUpdated'));
    return client;
  }

  /** Goes back to the list, after offering an invitation to a client's new email. */
  function leave({ isProspect, email, invitation }: Client): void {
    emit({ type: 'saved', kind: isProspect ? 'prospect' : 'client', id: _id });
    const onClose = (): void =>
      navigation.go({ to: isProspect ? 'prospects' : 'clients' }, { replace: true });
    if (
      isProspect ||
      !company ||
      !mayInvite ||
      email === company.email ||
      invitation.status !== 'none'
    )
      return onClose();
    const formerEmail = company.invitation?.status === 'accepted' ? company.email : undefined;
    setOffer({ clientId: _id, formerEmail, onClose });
  }

  const form: FormState<CompanyValues> = useKeptForm({
    keptAs: ['company', company?._id ?? 'new'],
    creates: [_id, setId],
    revision,
    initial: () => valuesOf(company),
    struct: updateClient.request,
    toInput: (values) => ({ ...inputOf(values), _id, revision: revision.base }),
    async onCorrect(input, earlier) {
      await (earlier.values.isClient ? send(updateClient, input) : send(updateProspect, input));
      if (earlier.values.isClient || !form.values.isClient) return earlier.finish();
      const { client } = await send(makeClient, { prospectId: _id });
      tellOfInvitation(client);
      return leave(client);
    },
    rules(values) {
      const filled = filledDetails(inputOf(values));
      const missing = requiredDetails(company).filter((path) => !filled.includes(path));
      return Object.fromEntries(missing.map((path) => [path, 'required']));
    },
    async onSubmit(input, choice) {
      const mustAsk = can('setZone') && !input.zone && choice !== WITHOUT_ZONE;
      setAskingAboutZone(mustAsk);
      if (mustAsk) return UNSAVED;
      return leave(await save(input, form.values.isClient));
    },
  });
  return {
    form,
    askingAboutZone,
    stopAsking: () => setAskingAboutZone(false),
    offer,
  };
}

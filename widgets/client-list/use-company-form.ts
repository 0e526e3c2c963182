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
import {
  UNSAVED,
  useAccess,
  useForm,
  useRevision,
  useRuntime,
  useSend,
  type FormState,
} from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { inputOf, valuesOf, type CompanyValues } from './company-values';
import { messages } from './messages';
import { useInvitationNotice } from './use-invitation-notice';

export const WITHOUT_ZONE = 'without-zone';

export interface CompanyForm {
  form: FormState<CompanyValues>;
  askingAboutZone: boolean;
  stopAsking: () => void;
}

/** Creates a prospect or a client or, given one, updates it. */
export function useCompanyForm(company: Client | undefined): CompanyForm {
  const t = useMessages(messages);
  const notify = useNotify();
  const tellOfInvitation = useInvitationNotice();
  const send = useSend();
  const { navigation, emit } = useRuntime();
  const { can } = useAccess();
  const [_id] = useState(() => company?._id ?? newId());
  const [askingAboutZone, setAskingAboutZone] = useState(false);
  const revision = useRevision(company?.revision);

  async function save(input: InputOf<typeof updateClient>, isClient: boolean): Promise<void> {
    if (company) {
      await (isClient ? send(updateClient, input) : send(updateProspect, input));
      notify('good', t(isClient ? 'clientUpdated' : 'prospectUpdated'));
    } else if (isClient) {
      const { invited } = await send(createClient, input);
      tellOfInvitation(invited);
    } else {
      await send(createProspect, input);
      notify('good', t('prospectCreated'));
    }
  }

  function leave(isClient: boolean): void {
    emit({ type: 'saved', kind: isClient ? 'client' : 'prospect', id: _id });
    navigation.go({ to: isClient ? 'clients' : 'prospects' }, { replace: true });
  }

  const form: FormState<CompanyValues> = useForm({
    revision,
    initial: () => valuesOf(company),
    struct: updateClient.request,
    toInput: (values) => ({ ...inputOf(values), _id, revision: revision.base }),
    async onCorrect(input, earlier) {
      await (earlier.values.isClient ? send(updateClient, input) : send(updateProspect, input));
      if (earlier.values.isClient || !form.values.isClient) return earlier.finish();
      tellOfInvitation((await send(makeClient, { prospectId: _id })).invited);
      return leave(true);
    },
    async onSubmit(input, choice) {
      const mustAsk = can('setZone') && !input.zone && choice !== WITHOUT_ZONE;
      setAskingAboutZone(mustAsk);
      if (mustAsk) return UNSAVED;
      const { isClient } = form.values;
      await save(input, isClient);
      return leave(isClient);
    },
  });
  return { form, askingAboutZone, stopAsking: () => setAskingAboutZone(false) };
}

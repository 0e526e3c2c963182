import type { ReactElement } from 'react';
import { assignClient, listSellers, type Client } from '../../src/contract/farms/clients';
import { baseFor } from '../../src/contract/toolkit';
import {
  FormDialog,
  PagedList,
  useKeptForm,
  usePages,
  useRevision,
  useSend,
} from '../../src/runtime';
import { CheckField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

export function AssignDialog({
  client,
  onClose,
}: {
  client: Client;
  onClose: () => void;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const sellers = usePages(
    listSellers,
    { clientId: client._id },
    { itemsOf: (reply) => reply.sellers },
  );
  const revision = useRevision(baseFor(assignClient, client));
  const form = useKeptForm({
    keptAs: ['client-sellers', client._id],
    revision,
    initial: { clientId: client._id, sellerIds: client.sellerIds },
    struct: assignClient.request,
    toInput: (values) => ({ ...values, base: revision.base }),
    guarded: false,
    async onSubmit(input) {
      await send(assignClient, input);
      notify('good', t('assigned'));
      onClose();
    },
  });
  const { sellerIds } = form.values;
  const choose = (id: string, isChosen: boolean): void =>
    form.set({
      sellerIds: isChosen ? [...sellerIds, id] : sellerIds.filter((other) => other !== id),
    });

  return (
    <FormDialog title={t('assignTo', { name: client.companyName })} form={form} onClose={onClose}>
      <PagedList
        pages={sellers}
        className=""
        skeletons={1}
        empty={<p className="muted">{t('noSellers')}</p>}
      >
        {({ _id, name }) => (
          <li key={_id}>
            <CheckField
              label={name}
              value={sellerIds.includes(_id)}
              onChange={(isChosen) => choose(_id, isChosen)}
            />
          </li>
        )}
      </PagedList>
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import { changeDistributor, listDistributors } from '../../src/contract/accounts/profile';
import type { Account } from '../../src/contract/accounts/sessions';
import { common } from '../../src/i18n/common';
import { FormDialog, Loaded, useAccess, useForm, useQuery, useSend } from '../../src/runtime';
import { ChoiceField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

interface DistributorDialogProps {
  onChanged: (account: Account) => void;
  onClose: () => void;
}

export function DistributorDialog({ onChanged, onClose }: DistributorDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const form = useForm({
    initial: { distributorId: useAccess().account?.distributionOrganizationId ?? '' },
    struct: changeDistributor.request,
    guarded: false,
    async onSubmit(input) {
      const { companyName, user } = await send(changeDistributor, input);
      notify('good', t('distributorChanged', { name: companyName }));
      onChanged(user);
    },
  });

  return (
    <FormDialog
      title={t('changeDistributor')}
      form={form}
      submitLabel={c('accept')}
      onClose={onClose}
    >
      <Loaded query={useQuery(listDistributors, {})}>
        {({ distributors }) => (
          <ChoiceField
            {...form.field('distributorId')}
            label={t('distributor')}
            options={distributors.map(({ _id, companyName }) => ({
              value: _id,
              label: companyName,
            }))}
          />
        )}
      </Loaded>
    </FormDialog>
  );
}

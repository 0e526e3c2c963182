import type { ReactElement } from 'react';
import {
  createDistributor,
  deleteDistributor,
  listAllDistributors,
  updateDistributor,
  type ManagedDistributor,
} from '../../../src/contract/operations/companies';
import { FormDialog, Loaded, useQuery } from '../../../src/runtime';
import { Badge } from '../../../src/ui/feedback';
import { TextField } from '../../../src/ui/fields';
import { Building2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { CompanyField } from '../company-field';
import { DeleteButton } from '../delete-button';
import { messages } from '../messages';
import { RecordList, type EditorProps } from '../record-list';
import { useRecordForm } from '../use-record-form';

function DistributorDialog({ item, onClose }: EditorProps<ManagedDistributor>): ReactElement {
  const t = useMessages(messages);
  const form = useRecordForm({
    item,
    create: createDistributor,
    update: updateDistributor,
    initial: { name: item?.name ?? '', laboratory: item?.laboratory ?? null },
    toInput: ({ laboratory, ...values }) => ({ ...values, laboratoryId: laboratory?._id }),
    onSaved: onClose,
  });
  return (
    <FormDialog title={item?.name ?? t('addDistributor')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      <CompanyField
        {...form.field('laboratory', 'laboratoryId')}
        kind="laboratory"
        label={t('defaultLaboratory')}
        hint={t('defaultLaboratoryHint')}
        optional
      />
      {item && <DeleteButton call={deleteDistributor} item={item} onDeleted={onClose} />}
    </FormDialog>
  );
}

export function Distributors(): ReactElement {
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(listAllDistributors, {})}>
      {({ distributors }) => (
        <RecordList
          items={distributors}
          icon={Building2}
          purpose={t('distributorsText')}
          emptyTitle={t('noDistributors')}
          addLabel={t('addDistributor')}
          details={({ laboratory }) => [laboratory?.name]}
          badge={({ laboratory }) =>
            !laboratory && <Badge tone="warning">{t('noLaboratory')}</Badge>
          }
          Editor={DistributorDialog}
        />
      )}
    </Loaded>
  );
}

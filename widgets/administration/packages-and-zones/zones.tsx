import type { ReactElement } from 'react';
import {
  createZone,
  deleteZone,
  listAllZones,
  renameZone,
  type ManagedZone,
} from '../../../src/contract/operations/packages-and-zones';
import { FormDialog, Loaded, useAccess, useQuery } from '../../../src/runtime';
import { TextField } from '../../../src/ui/fields';
import { MapPinned } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { CompanyField } from '../company-field';
import { DeleteButton } from '../delete-button';
import { messages } from '../messages';
import { RecordList, type EditorProps } from '../record-list';
import { useRecordForm } from '../use-record-form';

function ZoneDialog({ item, onClose }: EditorProps<ManagedZone>): ReactElement {
  const t = useMessages(messages);
  const { can } = useAccess();
  const form = useRecordForm({
    item,
    create: createZone,
    update: renameZone,
    initial: { name: item?.name ?? '', distributor: item?.distributor ?? null },
    toInput: ({ distributor, ...values }) => ({ ...values, distributorId: distributor?._id }),
    onSaved: onClose,
  });
  return (
    <FormDialog title={item?.name ?? t('addZone')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      {can('administer') && !item && (
        <CompanyField {...form.field('distributor', 'distributorId')} kind="distributor" />
      )}
      {item && <DeleteButton call={deleteZone} item={item} onDeleted={onClose} />}
    </FormDialog>
  );
}

export function Zones(): ReactElement {
  const t = useMessages(messages);
  const { can } = useAccess();
  return (
    <Loaded query={useQuery(listAllZones, {})}>
      {({ zones }) => (
        <RecordList
          items={zones}
          icon={MapPinned}
          purpose={t('zonesText')}
          emptyTitle={t('noZones')}
          addLabel={t('addZone')}
          details={({ distributor }) => [can('administer') && distributor.name]}
          Editor={ZoneDialog}
        />
      )}
    </Loaded>
  );
}

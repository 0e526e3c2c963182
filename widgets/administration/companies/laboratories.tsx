import type { ReactElement } from 'react';
import {
  createLaboratory,
  deleteLaboratory,
  listLaboratories,
  updateLaboratory,
  type ManagedLaboratory,
} from '../../../src/contract/operations/companies';
import { ADDRESS_PARTS, completeAddress, EMPTY_ADDRESS } from '../../../src/domain/people';
import { addressWords } from '../../../src/i18n/address';
import { FormDialog, Loaded, useQuery } from '../../../src/runtime';
import { TextField } from '../../../src/ui/fields';
import { FlaskConical } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { DeleteButton } from '../delete-button';
import { messages } from '../messages';
import { RecordList, type EditorProps } from '../record-list';
import { useRecordForm } from '../use-record-form';

function LaboratoryDialog({ item, onClose }: EditorProps<ManagedLaboratory>): ReactElement {
  const t = useMessages(messages);
  const a = useMessages(addressWords);
  const form = useRecordForm({
    item,
    create: createLaboratory,
    update: updateLaboratory,
    initial: { name: '', email: '', phone: '', ...item, ...(item?.address ?? EMPTY_ADDRESS) },
    toInput: ({ _id, base, name, email, phone, ...rest }) => ({
      _id,
      base,
      name,
      email,
      phone,
      address: completeAddress(rest),
    }),
    onSaved: onClose,
  });
  return (
    <FormDialog title={item?.name ?? t('addLaboratory')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      <TextField {...form.field('email')} label={t('email')} type="email" optional />
      <TextField {...form.field('phone')} label={t('phone')} type="tel" optional />
      <div>
        <h3>{a('address')}</h3>
        <p className="muted small">{t('addressHint')}</p>
      </div>
      <div className="columns pair">
        {ADDRESS_PARTS.map((part) => (
          <TextField key={part} {...form.field(part, `address.${part}`)} label={a(part)} />
        ))}
      </div>
      {item && <DeleteButton call={deleteLaboratory} item={item} onDeleted={onClose} />}
    </FormDialog>
  );
}

export function Laboratories(): ReactElement {
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(listLaboratories, {})}>
      {({ laboratories }) => (
        <RecordList
          items={laboratories}
          icon={FlaskConical}
          purpose={t('laboratoriesText')}
          emptyTitle={t('noLaboratories')}
          addLabel={t('addLaboratory')}
          details={({ address, email, phone }) => [address.city, email, phone]}
          Editor={LaboratoryDialog}
        />
      )}
    </Loaded>
  );
}

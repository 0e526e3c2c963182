import { useState, type ReactElement } from 'react';
import {
  updateCustomer,
  type Customer,
  type WalkIn,
} from '../../../src/contract/laboratory/front-desk';
import { resultWords } from '../../../src/i18n/results';
import { LabelsButton } from '../../../src/parts/samples/labels-button';
import { FormDialog, Link, useKeptForm, useRevision, useSend } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { TextField } from '../../../src/ui/fields';
import { Pencil, Send } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages as labWords } from '../messages';
import { messages } from './messages';
import { ShareDialog } from './share-dialog';

function CustomerDialog({
  customer,
  onClose,
}: {
  customer: Customer;
  onClose: () => void;
}): ReactElement {
  const { _id: customerId, name, email, phone } = customer;
  const t = useMessages(messages);
  const send = useSend();
  const revision = useRevision(customer.revision);
  const form = useKeptForm({
    keptAs: ['customer', customerId],
    initial: { name, email, phone },
    revision,
    struct: updateCustomer.request,
    toInput: (values) => ({ ...values, customerId, revision: revision.base }),
    onSubmit: (input) => send(updateCustomer, input).then(onClose),
  });
  return (
    <FormDialog title={name} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('name')} />
      <TextField {...form.field('email')} optional type="email" label={t('email')} />
      <TextField {...form.field('phone')} optional type="tel" label={t('phone')} />
    </FormDialog>
  );
}

export function WalkInCard({ walkIn }: { walkIn: WalkIn }): ReactElement {
  const { folio, customer, kits, published, rejected } = walkIn;
  const [t, l, r] = [useMessages(messages), useMessages(labWords), useMessages(resultWords)];
  const format = useFormat();
  const [open, setOpen] = useState<'share' | 'customer' | null>(null);
  const onClose = (): void => setOpen(null);
  const total = kits.length - rejected;
  return (
    <li className="card stack tight">
      <div className="row apart">
        <strong className="grow">{customer.name}</strong>
        <IconButton
          icon={Pencil}
          label={l('editNamed', customer)}
          onClick={() => setOpen('customer')}
        />
      </div>
      <div className="row apart wrap small">
        <span>
          <Link intent={{ to: published > 0 ? 'result' : 'batch', folio }}>
            {r('folio', { folio })}
          </Link>{' '}
          · {format.date(walkIn.receivedAt)}
        </span>
        <Badge tone={published > 0 && published === total ? 'good' : 'neutral'}>
          {t('progress', { published, total })}
        </Badge>
      </div>
      <div className="row wrap">
        <LabelsButton codes={kits} />
        {published > 0 && (
          <Button icon={Send} onClick={() => setOpen('share')}>
            {t('share')}
          </Button>
        )}
      </div>
      {open === 'share' && <ShareDialog {...{ walkIn, onClose }} />}
      {open === 'customer' && <CustomerDialog {...{ customer, onClose }} />}
    </li>
  );
}

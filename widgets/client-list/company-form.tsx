import type { ReactElement } from 'react';
import { getClient, type Client } from '../../src/contract/farms/clients';
import { listDistributors } from '../../src/contract/accounts/profile';
import { listZones } from '../../src/contract/farms/prospects';
import { Form, Loaded, useAccess, useQuery } from '../../src/runtime';
import { ConfirmDialog } from '../../src/ui/dialog';
import { CheckField, SelectField, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { SubmitBar } from '../../src/ui/submit-bar';
import { AddressSection } from './address-section';
import { requiredDetails } from './company-values';
import { InvitationDialog } from './invitation-dialog';
import { messages } from './messages';
import { useCompanyForm, WITHOUT_ZONE } from './use-company-form';

function CompanyForm({ company }: { company?: Client }): ReactElement {
  const t = useMessages(messages);
  const { can } = useAccess();
  const { form, askingAboutZone, stopAsking, offer } = useCompanyForm(company);
  const required = requiredDetails(company);
  const zones = useQuery(listZones, can('setZone') ? {} : null).data?.zones;
  const distributors = useQuery(listDistributors, can('administer') && !company ? {} : null).data
    ?.distributors;

  return (
    <Form form={form} page="narrow">
      <Section title={t('company')}>
        <div className="columns">
          <TextField
            {...form.field('companyName', 'billingInformation.companyName')}
            label={t('companyName')}
          />
          <TextField
            {...form.field('taxId', 'billingInformation.taxId')}
            label={t('taxId')}
            optional
            onChange={(typed) => form.set({ taxId: typed.toUpperCase() })}
          />
          {zones && (
            <SelectField
              {...form.field('zone')}
              label={t('zone')}
              optional
              options={zones.map(({ _id, name }) => ({ value: _id, label: name }))}
            />
          )}
          {distributors && (
            <SelectField
              {...form.field('distributor_id')}
              label={t('distributor')}
              options={distributors.map(({ _id, companyName }) => ({
                value: _id,
                label: companyName,
              }))}
            />
          )}
        </div>
        {!company && (
          <CheckField
            {...form.field('isClient')}
            label={t(can('inviteContacts') ? 'alreadyClient' : 'alreadyClientOnly')}
          />
        )}
      </Section>
      <Section title={t('contact')}>
        <div className="columns">
          <TextField
            {...form.field('name')}
            label={t('contactName')}
            optional={!required.includes('name')}
          />
          <TextField {...form.field('lastName')} label={t('lastName')} optional />
          <TextField
            {...form.field('email')}
            label={t('email')}
            optional={!required.includes('email')}
            type="email"
            autoComplete="off"
          />
          <TextField
            {...form.field('phone')}
            label={t('phone')}
            optional={!required.includes('phone')}
            type="tel"
            autoComplete="off"
          />
        </div>
      </Section>
      <AddressSection form={form} required={required} />
      {form.notice}
      <SubmitBar busy={form.busy} />
      {offer && <InvitationDialog {...offer} />}
      {askingAboutZone && (
        <ConfirmDialog
          title={t('noZoneTitle')}
          confirmLabel={t('noZoneConfirm')}
          onConfirm={() => form.submit(WITHOUT_ZONE)}
          onClose={stopAsking}
        />
      )}
    </Form>
  );
}

export function NewProspect(): ReactElement {
  return <CompanyForm />;
}

/** Edits a client or a prospect, whichever the id names. */
export function CompanyEditor({ companyId }: { companyId: string }): ReactElement {
  return (
    <Loaded query={useQuery(getClient, { clientId: companyId })}>
      {({ client }) => <CompanyForm key={companyId} company={client} />}
    </Loaded>
  );
}

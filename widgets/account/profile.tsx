import type { ReactElement } from 'react';
import { updateProfile } from '../../src/contract/accounts/profile';
import { getAccount, type Account } from '../../src/contract/accounts/sessions';
import { baseFor } from '../../src/contract/toolkit';
import { ADDRESS_PARTS, completeAddress } from '../../src/domain/people';
import { UNIT_SYSTEMS } from '../../src/domain/units';
import { addressWords } from '../../src/i18n/address';
import { common } from '../../src/i18n/common';
import { vocabulary } from '../../src/i18n/vocabulary';
import { Form, useKeptForm, useQuery, useRevision, useSend } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { ChoiceField, optionsOf, TextField } from '../../src/ui/fields';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { SubmitBar } from '../../src/ui/submit-bar';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';

interface ProfileProps {
  account: Account;
  onSaved: (account: Account) => void;
}

export function Profile({ account, onSaved }: ProfileProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const a = useMessages(addressWords);
  const word = useMessages(vocabulary);
  const notify = useNotify();
  const send = useSend();
  const latest = useQuery(getAccount, {}).data?.user ?? account;
  const { name, lastName, email, phone, address, units = 'metric' } = latest;
  const changesAccess = (values: { email: string; password: string }): boolean =>
    values.password !== '' || values.email.trim().toLowerCase() !== email;

  const revision = useRevision(baseFor(updateProfile, latest));
  const form = useKeptForm({
    keptAs: ['profile', account.userId],
    secret: ['password', 'confirmation', 'currentPassword'],
    revision,
    initial: {
      name,
      lastName,
      email,
      phone,
      ...address,
      units,
      password: '',
      confirmation: '',
      currentPassword: '',
    },
    struct: updateProfile.request,
    toInput: (values) => ({
      name: values.name,
      lastName: values.lastName,
      email: values.email,
      phone: values.phone,
      address: completeAddress(values),
      units: values.units,
      base: revision.base,
      password: values.password,
      currentPassword: values.currentPassword,
    }),
    rules: (values) => ({
      confirmation: values.password !== '' && values.confirmation !== values.password && 'mismatch',
      currentPassword: changesAccess(values) && values.currentPassword === '' && 'required',
    }),
    async onSubmit(input) {
      const { user } = await send(updateProfile, input);
      notify('good', t('updated'));
      onSaved(user);
    },
  });

  return (
    <Form form={form} page="narrow">
      <Section title={t('you')} aside={<Badge>{word(`role.${account.role}`)}</Badge>}>
        <div className="columns">
          <TextField {...form.field('name')} label={t('name')} autoComplete="given-name" />
          <TextField
            {...form.field('lastName')}
            label={t('lastName')}
            optional
            autoComplete="family-name"
          />
          <TextField
            {...form.field('phone')}
            label={t('phone')}
            optional
            type="tel"
            autoComplete="tel"
          />
        </div>
        <ChoiceField
          {...form.field('units')}
          label={t('units')}
          hint={t('unitsHint')}
          options={optionsOf(UNIT_SYSTEMS, (system) => t(`units.${system}`))}
        />
      </Section>
      <Section title={t('signInDetails')}>
        <div className="columns">
          <TextField
            {...form.field('email')}
            label={t('email')}
            type="email"
            autoComplete="username"
          />
          <TextField
            {...form.field('password')}
            label={t('newPassword')}
            optional
            hint={t('passwordHint')}
            type="password"
            autoComplete="new-password"
          />
          {form.values.password !== '' && (
            <TextField
              {...form.field('confirmation')}
              label={t('confirmation')}
              type="password"
              autoComplete="new-password"
            />
          )}
          {changesAccess(form.values) && (
            <TextField
              {...form.field('currentPassword')}
              label={t('currentPassword')}
              hint={t('currentPasswordHint')}
              type="password"
              autoComplete="current-password"
            />
          )}
        </div>
      </Section>
      <Section title={a('address')} aside={<span className="muted small">{c('optional')}</span>}>
        <div className="columns">
          {ADDRESS_PARTS.map((part) => (
            <TextField key={part} {...form.field(part, `address.${part}`)} label={a(part)} />
          ))}
        </div>
      </Section>
      {form.notice}
      <SubmitBar busy={form.busy} />
    </Form>
  );
}

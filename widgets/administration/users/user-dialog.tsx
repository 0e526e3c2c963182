import { useState, type ReactElement } from 'react';
import { inviteUser, updateUser, type ManagedUser } from '../../../src/contract/accounts/users';
import { baseFor } from '../../../src/contract/toolkit';
import { newId } from '../../../src/domain/ids';
import { LANGUAGES } from '../../../src/domain/language';
import { fullName } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { LANGUAGE_NAMES } from '../../../src/i18n/format';
import {
  FormDialog,
  reasonOf,
  UNSAVED,
  useAccess,
  useKeptForm,
  useRevision,
  useSend,
} from '../../../src/runtime';
import { optionsOf, SelectField, TextField } from '../../../src/ui/fields';
import { useLanguage, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';
import { companyToChoose, RoleFields } from './role-fields';
import { useUserMailAlert } from './use-user-mail-alert';
import { inputOf, valuesOf } from './values';

interface UserDialogProps {
  /** Absent for an invitation. */
  user: ManagedUser | undefined;
  /** There is no mail server, so the invitation must be passed on by hand. */
  onNeedsLink: (user: ManagedUser) => void;
  onClose: () => void;
}

export function UserDialog({ user, onNeedsLink, onClose }: UserDialogProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const alertOfMail = useUserMailAlert();
  const language = useLanguage();
  const { account, can } = useAccess();
  const [_id, setId] = useState(() => user?._id ?? newId());
  const [takenEmail, setTakenEmail] = useState<string>();

  const revision = useRevision(baseFor(updateUser, user));
  const form = useKeptForm({
    keptAs: ['user', user?._id ?? 'new'],
    sendsUnder: [_id, setId],
    revision,
    initial: () => valuesOf(user, language),
    struct: updateUser.request,
    toInput: (values) => ({ ...inputOf(values), _id, base: revision.base }),
    rules: ({ role, company }) => ({
      companyId: companyToChoose(account?.role, role) !== null && !company && 'required',
    }),
    onCorrect: (input, { finish }) => send(updateUser, input).then(finish),
    async onSubmit(input) {
      try {
        if (user) await send(updateUser, input).then(() => notify('good', c('saved')));
        else {
          const invited = await send(inviteUser, input, _id);
          notify('good', t('added'));
          if (invited.mailed) alertOfMail(invited.user);
          else onNeedsLink(invited.user);
        }
        return onClose();
      } catch (error) {
        if (reasonOf(error) !== 'already_exists') throw error;
        setTakenEmail(input.email);
        notify('danger', t('emailTaken'));
        return UNSAVED;
      }
    },
  });
  const isTaken = form.values.email.trim().toLowerCase() === takenEmail;
  const isEmailFixed = user !== undefined && user.status !== 'invited' && !can('administer');

  return (
    <FormDialog
      title={user ? fullName(user) : t('invite')}
      submitLabel={user ? undefined : t('sendInvitation')}
      form={form}
      onClose={onClose}
    >
      <div className="columns pair">
        <TextField {...form.field('name')} label={t('name')} autoComplete="off" />
        <TextField {...form.field('lastName')} label={t('lastName')} autoComplete="off" />
      </div>
      <TextField
        {...form.field('email')}
        {...(isTaken && { error: t('emailTaken') })}
        label={t('email')}
        hint={isEmailFixed ? t('emailFixed') : undefined}
        disabled={isEmailFixed}
        type="email"
        autoComplete="off"
      />
      <div className="columns pair">
        <TextField {...form.field('phone')} label={t('phone')} type="tel" optional />
        <SelectField
          {...form.field('language')}
          label={t('language')}
          options={optionsOf(LANGUAGES, (key) => LANGUAGE_NAMES[key])}
        />
      </div>
      <RoleFields form={form} />
    </FormDialog>
  );
}

import type { ReactElement } from 'react';
import type { EmbedKey } from '../../../src/contract/partners/embed-access';
import { saveWebhook, type Webhook } from '../../../src/contract/partners/webhooks';
import { baseFor } from '../../../src/contract/toolkit';
import { eventsOpenTo } from '../../../src/domain/webhooks';
import { common } from '../../../src/i18n/common';
import { FormDialog, useAccess, useKeptForm, useRevision, useSend } from '../../../src/runtime';
import { actorOf } from '../../../src/runtime/use-account';
import { Notice } from '../../../src/ui/feedback';
import { MultiChoiceField, optionsOf, TextField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from './messages';

interface WebhookFormProps {
  embedKey: EmbedKey;
  /** Without it a new webhook is made. */
  webhook?: Webhook;
  onSecret: (secret: string) => void;
  onClose: () => void;
}

export function WebhookForm(props: WebhookFormProps): ReactElement {
  const { embedKey, webhook, onSecret, onClose } = props;
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const send = useSend();
  const { account } = useAccess();
  const open = account ? eventsOpenTo(actorOf(account), embedKey.abilities) : [];
  const revision = useRevision(baseFor(saveWebhook, webhook));
  const form = useKeptForm({
    keptAs: ['webhook', embedKey._id],
    // Many receivers put a token in their address.
    secret: ['url'],
    revision,
    initial: {
      url: webhook?.url ?? '',
      events: webhook?.events.filter((event) => open.includes(event)) ?? open,
    },
    struct: saveWebhook.request,
    toInput: (values) => ({ ...values, keyId: embedKey._id, base: revision.base }),
    guarded: false,
    onCorrect: (input, { finish }) => send(saveWebhook, input).then(finish),
    async onSubmit(input) {
      const { secret } = await send(saveWebhook, input);
      if (secret) onSecret(secret);
      else notify('good', c('saved'));
      onClose();
    },
  });
  const url = form.field('url');
  return (
    <FormDialog title={t(webhook ? 'edit' : 'setUp')} form={form} onClose={onClose}>
      <TextField
        {...url}
        label={t('address')}
        hint={t('addressHint')}
        error={url.error && t('addressRefused')}
      />
      {open.length === 0 && <Notice tone="warning">{t('noEvents')}</Notice>}
      <MultiChoiceField
        {...form.field('events')}
        label={t('events')}
        options={optionsOf(open, (event) => t(`event.${event}`))}
      />
    </FormDialog>
  );
}

import { useState, type ReactElement } from 'react';
import type { EmbedKey } from '../../../src/contract/partners/embed-access';
import { getWebhook, type Webhook } from '../../../src/contract/partners/webhooks';
import { Loaded, useQuery } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { useMessages } from '../../../src/ui/language';
import { SecretDialog } from '../secret-dialog';
import { DeliveryLog } from './delivery-log';
import { messages } from './messages';
import { WebhookForm } from './webhook-form';
import { WebhookSummary } from './webhook-summary';

interface WebhookDialogProps {
  embedKey: EmbedKey;
  onClose: () => void;
}

/** A key's webhook: where it leads, what it tells of, its secret and its log. */
export function WebhookDialog({ embedKey, onClose }: WebhookDialogProps): ReactElement {
  const t = useMessages(messages);
  const [editing, setEditing] = useState(false);
  const [secret, setSecret] = useState<string | null>(null);
  const keyId = embedKey._id;
  const query = useQuery(getWebhook, { keyId });

  function content(webhook: Webhook | null): ReactElement {
    if (!webhook) {
      return (
        <>
          <p>{t('intro')}</p>
          <DialogActions>
            <Button variant="primary" onClick={() => setEditing(true)}>
              {t('setUp')}
            </Button>
          </DialogActions>
        </>
      );
    }
    return (
      <>
        <WebhookSummary
          keyId={keyId}
          webhook={webhook}
          onEdit={() => setEditing(true)}
          onSecret={setSecret}
        />
        <DeliveryLog keyId={keyId} isOn={!webhook.stoppedFor} onReload={query.retry} />
      </>
    );
  }

  return (
    <Dialog title={t('title', { name: embedKey.name })} wide onClose={onClose}>
      <Loaded query={query}>{({ webhook }) => content(webhook)}</Loaded>
      {editing && (
        <WebhookForm
          embedKey={embedKey}
          webhook={query.data?.webhook ?? undefined}
          onSecret={setSecret}
          onClose={() => setEditing(false)}
        />
      )}
      {secret && (
        <SecretDialog
          words={{
            title: t('secretMade'),
            label: t('secret'),
            warning: t('shownOnce'),
            done: t('stored'),
          }}
          secret={secret}
          onClose={() => setSecret(null)}
        />
      )}
    </Dialog>
  );
}

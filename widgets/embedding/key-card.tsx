import { useState, type ReactElement } from 'react';
import { revokeEmbedKey, type EmbedKey } from '../../src/contract/partners/embed-access';
import { isRead } from '../../src/domain/embed-keys';
import { common } from '../../src/i18n/common';
import { ConfirmAction, useSend } from '../../src/runtime';
import { ActionMenu } from '../../src/ui/action-menu';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { Ban, Pencil, Webhook } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { WebhookDialog } from './webhook/webhook-dialog';

interface KeyCardProps {
  embedKey: EmbedKey;
  onEdit: () => void;
}

export function KeyCard({ embedKey, onEdit }: KeyCardProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const notify = useNotify();
  const send = useSend();
  const [revoking, setRevoking] = useState(false);
  const [showsWebhook, setShowsWebhook] = useState(false);
  const { _id, name, ending, origins, abilities, owner, isOwn, lastUsedAt, revokedAt } = embedKey;
  const reads = abilities.every(isRead);

  async function revoke(): Promise<void> {
    await send(revokeEmbedKey, { _id });
    notify('good', t('revoked'));
  }

  return (
    <li className="card row key-card">
      <div className="stack tight grow">
        <div className="row wrap">
          <strong>{name}</strong>
          {revokedAt ? (
            <Badge icon={Ban}>{t('revoked')}</Badge>
          ) : (
            <Badge tone={reads ? 'good' : 'warning'}>{t(reads ? 'readOnly' : 'writes')}</Badge>
          )}
          {embedKey.webhook === 'off' && <Badge tone="danger">{t('webhookOff')}</Badge>}
        </div>
        <p className="small prose">{origins.join('\n')}</p>
        <p className="muted small">
          {t('endsIn', { ending })} · {owner}
          <br />
          {lastUsedAt ? t('lastUsed', { date: format.dateTime(lastUsedAt) }) : t('neverUsed')}
        </p>
        {isOwn && !revokedAt && (
          <div>
            <Button icon={Webhook} onClick={() => setShowsWebhook(true)}>
              {t(embedKey.webhook ? 'webhook' : 'addWebhook')}
            </Button>
          </div>
        )}
      </div>
      {showsWebhook && <WebhookDialog embedKey={embedKey} onClose={() => setShowsWebhook(false)} />}
      <ActionMenu
        title={name}
        actions={[
          isOwn && !revokedAt && { icon: Pencil, label: c('edit'), onSelect: onEdit },
          !revokedAt && {
            icon: Ban,
            label: t('revoke'),
            danger: true,
            onSelect: () => setRevoking(true),
          },
        ]}
      />
      {revoking && (
        <ConfirmAction
          danger
          title={t('revoke')}
          action={revoke}
          onClose={() => setRevoking(false)}
        >
          {t('revokeText', { name })}
        </ConfirmAction>
      )}
    </li>
  );
}

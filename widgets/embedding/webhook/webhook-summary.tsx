import { useState, type ReactElement } from 'react';
import {
  changeWebhookSecret,
  removeWebhook,
  type Webhook,
} from '../../../src/contract/partners/webhooks';
import { common } from '../../../src/i18n/common';
import { ConfirmAction, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { KeyRound, Pencil, Power, Trash2 } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface WebhookSummaryProps {
  keyId: string;
  webhook: Webhook;
  onEdit: () => void;
  onSecret: (secret: string) => void;
}

export function WebhookSummary(props: WebhookSummaryProps): ReactElement {
  const { keyId, webhook, onEdit, onSecret } = props;
  const { url, events, stoppedFor, secretEnding, oldSecretUntil } = webhook;
  const t = useMessages(messages);
  const c = useMessages(common);
  const format = useFormat();
  const send = useSend();
  const [asking, setAsking] = useState<'changeSecret' | 'remove' | null>(null);

  const actions = {
    changeSecret: async () => onSecret((await send(changeWebhookSecret, { keyId })).secret),
    remove: () => send(removeWebhook, { keyId }),
  };

  return (
    <>
      {stoppedFor && <Notice tone="warning">{t(`stop.${stoppedFor}`)}</Notice>}
      <dl className="webhook-facts">
        <dt>{t('address')}</dt>
        <dd>{url}</dd>
        <dt>{t('events')}</dt>
        <dd>{events.map((event) => t(`event.${event}`)).join(' · ')}</dd>
        {secretEnding && (
          <>
            <dt>{t('secret')}</dt>
            <dd>
              whsec_…{secretEnding}
              {oldSecretUntil && (
                <p className="muted small">
                  {t('oldSecret', { date: format.dateTime(oldSecretUntil) })}
                </p>
              )}
            </dd>
          </>
        )}
      </dl>
      <div className="row wrap webhook-actions">
        {stoppedFor ? (
          <Button variant="primary" icon={Power} onClick={onEdit}>
            {t('turnOn')}
          </Button>
        ) : (
          <Button icon={Pencil} onClick={onEdit}>
            {c('edit')}
          </Button>
        )}
        {secretEnding && (
          <Button icon={KeyRound} onClick={() => setAsking('changeSecret')}>
            {t('changeSecret')}
          </Button>
        )}
        <Button icon={Trash2} onClick={() => setAsking('remove')}>
          {t('remove')}
        </Button>
      </div>
      {asking && (
        <ConfirmAction
          danger={asking === 'remove'}
          title={t(asking)}
          action={actions[asking]}
          onClose={() => setAsking(null)}
        >
          {t(`${asking}Text`)}
        </ConfirmAction>
      )}
    </>
  );
}

import type { ReactElement } from 'react';
import { resendWebhook, type WebhookDelivery } from '../../../src/contract/partners/webhooks';
import { CopyBlock } from '../../../src/parts/copy-block';
import { useAction, useSend } from '../../../src/runtime';
import { IconButton } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { RotateCw } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';

interface DeliveryRowProps {
  keyId: string;
  delivery: WebhookDelivery;
  canResend: boolean;
}

const TONES = { waiting: 'info', delivered: 'good', failed: 'danger' } as const;

export function DeliveryRow({ keyId, delivery, canResend }: DeliveryRowProps): ReactElement {
  const { _id, event, state, status, failure, attempts, nextAttemptAt } = delivery;
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const resend = useAction(() => send(resendWebhook, { keyId, deliveryId: _id }));
  const notes = [
    format.dateTime(delivery.createdAt),
    status !== null && t('answered', { status }),
    failure && failure !== 'status' && t(`failure.${failure}`),
    attempts > 1 && t('attempts', { attempts }),
    failure && nextAttemptAt && t('nextAttempt', { date: format.dateTime(nextAttemptAt) }),
  ];

  return (
    <li className="row webhook-delivery">
      <div className="stack tight grow">
        <div className="row wrap">
          <strong>{t(`event.${event}`)}</strong>
          <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>
        </div>
        <p className="muted small webhook-notes">
          {notes.map((note) => note && <span key={note}>{note}</span>)}
        </p>
        <details>
          <summary className="small">{t('content')}</summary>
          <p className="muted small">webhook-id: {_id}</p>
          <CopyBlock label="JSON" text={delivery.body} />
        </details>
      </div>
      {canResend && (
        <IconButton icon={RotateCw} label={t('resend')} busy={resend.busy} onClick={resend.run} />
      )}
    </li>
  );
}

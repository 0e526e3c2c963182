import { useEffect, type ReactElement } from 'react';
import {
  listWebhookDeliveries,
  resendWebhook,
  testWebhook,
} from '../../../src/contract/partners/webhooks';
import { PagedList, useAction, usePages, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { RotateCw, Send } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { useLatest } from '../../../src/ui/use-latest';
import { DeliveryRow } from './delivery-row';
import { messages } from './messages';

interface DeliveryLogProps {
  keyId: string;
  isOn: boolean;
  /** Called with each reload, since an attempt can turn the webhook off. */
  onReload: () => void;
}

const RELOAD_MS = 2000;

export function DeliveryLog({ keyId, isOn, onReload }: DeliveryLogProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const send = useSend();
  const pages = usePages(
    listWebhookDeliveries,
    { keyId },
    { itemsOf: (reply) => reply.deliveries },
  );
  const test = useAction(() => send(testWebhook, { keyId }));
  const resendMissed = useAction(async () => {
    const { count } = await send(resendWebhook, { keyId });
    notify('good', t('queued', { count }));
  });

  const isWaiting = pages.data?.some(({ state }) => state === 'waiting');
  const reload = useLatest(() => {
    pages.retry();
    onReload();
  });
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(reload, RELOAD_MS);
    return () => clearInterval(timer);
  }, [isWaiting, reload]);

  return (
    <section className="stack">
      <h3>{t('log')}</h3>
      {isOn && (
        <div className="row wrap webhook-actions">
          <Button icon={Send} busy={test.busy} onClick={test.run}>
            {t('sendTest')}
          </Button>
          <Button icon={RotateCw} busy={resendMissed.busy} onClick={resendMissed.run}>
            {t('resendMissed')}
          </Button>
        </div>
      )}
      <PagedList
        pages={pages}
        skeletons={1}
        className="stack tight"
        empty={<p className="muted">{t('emptyLog')}</p>}
      >
        {(delivery) => (
          <DeliveryRow key={delivery._id} keyId={keyId} delivery={delivery} canResend={isOn} />
        )}
      </PagedList>
    </section>
  );
}

import type { ReactElement } from 'react';
import type { Outbox, OutboxItem } from '../../../src/client/persistence';
import { useAction } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';

/** The ways out for an item that keeps failing although the server has not refused it. */
export function FailingButtons({
  item,
  outbox,
}: {
  item: OutboxItem;
  outbox: Outbox;
}): ReactElement {
  const t = useMessages(messages);
  const { seq, failures, isPaused } = item;
  const withoutPhoto = useAction(() => outbox.fix(seq, { withoutPhoto: failures?.photoId }));
  const toggle = useAction(() => outbox.setPaused(seq, !isPaused));
  return (
    <div className="unsent-actions row wrap">
      <Button busy={toggle.busy} onClick={toggle.run}>
        {t(isPaused ? 'sendAgain' : 'setAside')}
      </Button>
      {failures?.photoId && (
        <Button busy={withoutPhoto.busy} onClick={withoutPhoto.run}>
          {t('withoutPhoto')}
        </Button>
      )}
    </div>
  );
}

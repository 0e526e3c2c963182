import { useState, type ReactElement } from 'react';
import { discardSampling } from '../../src/contract/sampling/sampling';
import { ConfirmAction, useNavigation, useReportFailure, useSend } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { Trash2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface DiscardButtonProps {
  areaId: string;
  forget: () => Promise<void>;
}

export function DiscardButton({ areaId, forget }: DiscardButtonProps): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const report = useReportFailure();
  const { go } = useNavigation();
  const [asking, setAsking] = useState(false);

  async function discard(): Promise<void> {
    // If this fails the sample stays open on the server, where the next sampling takes it up.
    await send(discardSampling, { areaId, reason: t('discarded') }).catch(report);
    await forget();
    go({ to: 'territory', areaId }, { replace: true });
  }

  return (
    <>
      <IconButton icon={Trash2} label={t('discard')} onClick={() => setAsking(true)} />
      {asking && (
        <ConfirmAction
          danger
          title={t('discard')}
          action={discard}
          onClose={() => setAsking(false)}
        >
          {t('discardText')}
        </ConfirmAction>
      )}
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { receiveKit, rejectSample } from '../../src/contract/laboratory/laboratory';
import type { Sample } from '../../src/contract/sampling/sample';
import { canMove } from '../../src/domain/sample-progress';
import { hasResults } from '../../src/domain/sample-status';
import { resultWords } from '../../src/i18n/results';
import { LinkButton, useAction, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Ban, ChartColumn, ChartLine, PackageCheck } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { ReasonDialog } from './reason-dialog';

/** What can be done with the sample as a whole. */
export function SampleActions({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const send = useSend();
  const notify = useNotify();
  const [rejecting, setRejecting] = useState(false);
  const { _id: sampleId, container, soilArea, folioAnalysis: folio } = sample;
  const receive = useAction((code: string) => send(receiveKit, { code }));

  async function reject(reason: string): Promise<void> {
    await send(rejectSample, { sampleId, reason });
    notify('good', t('rejected'));
  }

  return (
    <div className="row wrap">
      {container && canMove(sample, 'RECEIVED') && (
        <Button
          variant="primary"
          icon={PackageCheck}
          busy={receive.busy}
          onClick={() => receive.run(container.code)}
        >
          {t('receive')}
        </Button>
      )}
      {folio && hasResults(sample) && (
        <LinkButton icon={ChartColumn} intent={{ to: 'result', folio, sampleId }}>
          {t('viewResult')}
        </LinkButton>
      )}
      {soilArea && (
        <LinkButton icon={ChartLine} intent={{ to: 'area-profile', areaId: soilArea._id }}>
          {r('areaProfile')}
        </LinkButton>
      )}
      {canMove(sample, 'REJECTED') && (
        <Button icon={Ban} onClick={() => setRejecting(true)}>
          {t('reject')}
        </Button>
      )}
      {rejecting && (
        <ReasonDialog
          keptAs={['reject-reason', sampleId]}
          danger
          title={t('reject')}
          text={t('rejectText')}
          onConfirm={reject}
          onClose={() => setRejecting(false)}
        />
      )}
    </div>
  );
}

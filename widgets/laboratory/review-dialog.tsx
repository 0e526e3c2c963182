import type { ReactElement } from 'react';
import {
  getWorksheet,
  publishResult,
  type WorksheetData,
} from '../../src/contract/laboratory/laboratory';
import type { Sample } from '../../src/contract/sampling/sample';
import type { ResultStage } from '../../src/domain/results';
import { Loaded, useAction, useQuery, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog, DialogActions } from '../../src/ui/dialog';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { messages } from './messages';
import { StageHolds, StageView } from './stage-view';

interface ReviewDialogProps {
  sample: Sample;
  stage: ResultStage;
  onClose: () => void;
}

/** Shows the draft as the server holds it, levels and all, before it is published. */
export function ReviewDialog({ sample, stage, onClose }: ReviewDialogProps): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const notify = useNotify();
  const sampleId = sample._id;
  const publish = useAction(async ({ measurement, valuation }: WorksheetData) => {
    // Nobody publishes values that have changed since they read them.
    const saves = (stage === 'measure' ? measurement : valuation)?.saves;
    await send(publishResult, { sampleId, stage, saves }).finally(onClose);
    notify('good', t(`published.${stage}`));
  });
  return (
    <Dialog wide title={t('reviewTitle', { name: sample.name })} onClose={onClose}>
      <p>{t('publishText', { client: sample.client.companyName })}</p>
      <Loaded query={useQuery(getWorksheet, { sampleId })}>
        {(sheet) => (
          <div className="stack review">
            <StageHolds sheet={sheet} stage={stage} />
            <StageView sheet={sheet} stage={stage} />
            <DialogActions>
              <Button onClick={onClose}>{t('keepEditing')}</Button>
              <Button variant="primary" busy={publish.busy} onClick={() => publish.run(sheet)}>
                {t('publish')}
              </Button>
            </DialogActions>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

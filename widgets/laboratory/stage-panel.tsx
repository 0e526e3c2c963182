import { useState, type ReactElement } from 'react';
import { dropCorrection, openCorrection } from '../../src/contract/laboratory/laboratory';
import { resultWords } from '../../src/i18n/results';
import { ConfirmAction, useAccess, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { Pencil, Undo2 } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar } from '../../src/ui/layout';
import { MeasurementForm } from './measurement/measurement-form';
import { messages } from './messages';
import { NextSample } from './next-sample';
import { ReasonDialog } from './reason-dialog';
import { StageHolds, StageView, type StageProps } from './stage-view';
import { UnsavedContext } from './unsaved';
import { ValuationForm } from './valuation/valuation-form';

function Published(props: StageProps & { publishedAt: string; revision: number }): ReactElement {
  const { sheet, stage, publishedAt, revision } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const send = useSend();
  const [correcting, setCorrecting] = useState(false);
  const sampleId = sheet.sample._id;
  return (
    <div className="stack">
      <Notice tone="good">
        {t('publishedOn', { revision, date: format.dateTime(publishedAt) })}
      </Notice>
      <StageView sheet={sheet} stage={stage} />
      <ActionBar>
        {useAccess().can('manageLab') && (
          <Button icon={Pencil} onClick={() => setCorrecting(true)}>
            {t('correct')}
          </Button>
        )}
        <NextSample sheet={sheet} />
      </ActionBar>
      {correcting && (
        <ReasonDialog
          keptAs={['correct-reason', `${sampleId}.${stage}.${revision}`]}
          title={t('startCorrection')}
          text={t('correctText')}
          onConfirm={(reason) => send(openCorrection, { sampleId, stage, reason })}
          onClose={() => setCorrecting(false)}
        />
      )}
    </div>
  );
}

function Correcting({ sheet, stage, reason }: StageProps & { reason: string }): ReactElement {
  const t = useMessages(messages);
  const send = useSend();
  const [dropping, setDropping] = useState(false);
  return (
    <Notice tone="warning">
      <div className="row apart wrap">
        <p>{t('correcting', { reason })}</p>
        {useAccess().can('manageLab') && (
          <Button icon={Undo2} onClick={() => setDropping(true)}>
            {t('dropCorrection')}
          </Button>
        )}
      </div>
      {dropping && (
        <ConfirmAction
          danger
          title={t('dropCorrection')}
          action={() => send(dropCorrection, { sampleId: sheet.sample._id, stage })}
          onClose={() => setDropping(false)}
        >
          {t('dropCorrectionText')}
        </ConfirmAction>
      )}
    </Notice>
  );
}

/** One stage of the worksheet: its form while it is a draft, and the result once published. */
export function StagePanel({ sheet, stage }: StageProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const [isUnsaved, setUnsaved] = useState(false);
  const { sample } = sheet;
  const saved = stage === 'measure' ? sheet.measurement : sheet.valuation;
  if (sample.status === 'REJECTED') {
    return <Notice tone="danger">{`${r('rejected')}: ${sample.statusReason}`}</Notice>;
  }
  if (!sample.receivedAt) return <Notice>{t('notReceived')}</Notice>;
  return (
    <div className="stack">
      <StageHolds sheet={sheet} stage={stage} />
      {saved?.publishedAt ? (
        <Published
          sheet={sheet}
          stage={stage}
          publishedAt={saved.publishedAt}
          revision={saved.revision}
        />
      ) : (
        saved &&
        saved.revision > 1 && (
          <Correcting sheet={sheet} stage={stage} reason={saved.correctionReason} />
        )
      )}
      {saved?.publishedAt && isUnsaved && <Notice tone="warning">{t('publishedMeanwhile')}</Notice>}
      {(!saved?.publishedAt || isUnsaved) && (
        <UnsavedContext.Provider value={setUnsaved}>
          {stage === 'measure' ? (
            <MeasurementForm sheet={sheet} />
          ) : (
            <ValuationForm sheet={sheet} />
          )}
        </UnsavedContext.Provider>
      )}
    </div>
  );
}

import { useState, type ReactElement } from 'react';
import type { Publication, Results } from '../../src/contract/results/results';
import type { Sample } from '../../src/contract/sampling/sample';
import { RESULT_STAGES, type ResultStage } from '../../src/domain/results';
import { resultWords } from '../../src/i18n/results';
import { MeasurementView } from '../../src/parts/results/measurement-view';
import { ValuationView } from '../../src/parts/results/valuation-view';
import { Notice } from '../../src/ui/feedback';
import { Ban, FlaskConical } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty } from '../../src/ui/states';
import { Tabs } from '../../src/ui/tabs';
import { messages } from './messages';

interface StageProps {
  results: Results;
  sampleId: string;
  stage: ResultStage;
}

function Corrected({ revision, correctionReason: reason }: Publication): ReactElement | null {
  const r = useMessages(resultWords);
  return revision > 1 ? <Notice>{r('corrected', { revision, reason })}</Notice> : null;
}

/** One stage of one sample's result, or word that it is still to come. */
export function StageResult({ results, sampleId, stage }: StageProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const isOwn = ({ sample }: Publication): boolean => sample === sampleId;
  const measured = results.results_measure.measure.find(isOwn);
  const valuated = results.results_valuation.valuation.find(isOwn);
  if (stage === 'measure' && measured) {
    return (
      <>
        <Corrected {...measured} />
        <MeasurementView result={measured} />
      </>
    );
  }
  if (stage === 'valuation' && valuated) {
    return (
      <>
        <Corrected {...valuated} />
        <ValuationView key={sampleId} result={valuated} />
      </>
    );
  }
  return <Empty icon={FlaskConical} title={r('pending')} text={t('inProgressText')} />;
}

export function SampleResult({
  results,
  sample,
}: {
  results: Results;
  sample: Sample;
}): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const [stage, setStage] = useState<ResultStage>('measure');
  if (sample.status === 'REJECTED') {
    return (
      <div data-tone="danger">
        <Empty icon={Ban} title={r('rejected')} text={sample.statusReason}>
          <p>{t('rejectedText')}</p>
        </Empty>
      </div>
    );
  }
  const shared = { results, sampleId: sample._id };
  if (sample.tracingStatus === 'MONITORING') return <StageResult {...shared} stage="measure" />;
  const tabs = RESULT_STAGES.map((value) => ({ value, label: r(`stage.${value}`) }));
  return (
    <Tabs label={r('analysisType')} tabs={tabs} value={stage} onChange={setStage}>
      <StageResult {...shared} stage={stage} />
    </Tabs>
  );
}

import { Suspense, useState, type ReactElement } from 'react';
import type { Publication, Results } from '../../src/contract/results/results';
import type { Sample } from '../../src/contract/sampling/sample';
import { RESULT_STAGES, type ResultStage } from '../../src/domain/results';
import { resultWords } from '../../src/i18n/results';
import { MeasurementView } from '../../src/parts/results/measurement-view';
import { onDemand } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { Ban, FlaskConical } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty, Loading } from '../../src/ui/states';
import { Tabs } from '../../src/ui/tabs';
import { CurrentMeasurement } from './current-measurement';
import { messages } from './messages';

const ValuationView = onDemand(
  () => import('../../src/parts/results/valuation-view'),
  'ValuationView',
);

interface StageProps {
  /** It is how the result stood before a correction, so nothing can be done about it. */
  isReplaced?: boolean;
  results: Results;
  sampleId: string;
  stage: ResultStage;
}

function Corrected({ revision, correctionReason: reason }: Publication): ReactElement | null {
  const r = useMessages(resultWords);
  return revision > 1 ? <Notice>{r('corrected', { revision, reason })}</Notice> : null;
}

/** One stage of one sample's result, or word that it is still to come. */
export function StageResult({ results, sampleId, stage, isReplaced }: StageProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const isOwn = ({ sample }: Publication): boolean => sample === sampleId;
  const measured = results.results_measure.measure.find(isOwn);
  const valuated = results.results_valuation.valuation.find(isOwn);
  if (stage === 'measure' && measured) {
    return (
      <>
        <Corrected {...measured} />
        {isReplaced ? (
          <MeasurementView result={measured} />
        ) : (
          <CurrentMeasurement results={results} measured={measured} />
        )}
      </>
    );
  }
  if (stage === 'valuation' && valuated) {
    return (
      <>
        <Corrected {...valuated} />
        <Suspense fallback={<Loading />}>
          <ValuationView key={sampleId} result={valuated} />
        </Suspense>
      </>
    );
  }
  return <Empty icon={FlaskConical} title={r('pending')} text={t('inProgressText')} />;
}

/** The measurement, unless the latest news of the sample is a correction of its valuation. */
function openingStage(results: Results, sampleId: string): ResultStage {
  const isOwn = ({ sample }: Publication): boolean => sample === sampleId;
  const measuredAt = results.results_measure.measure.find(isOwn)?.publishedAt ?? '';
  const valuated = results.results_valuation.valuation.find(isOwn);
  const isNews = valuated && valuated.revision > 1 && valuated.publishedAt > measuredAt;
  return isNews ? 'valuation' : 'measure';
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
  const [chosen, setStage] = useState<ResultStage>();
  const stage = chosen ?? openingStage(results, sample._id);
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

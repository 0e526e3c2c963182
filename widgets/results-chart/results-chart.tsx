import { useState, type ReactElement } from 'react';
import { getResults, type Results } from '../../src/contract/results';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { Loaded, useDownload, useQuery, useRuntime, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ChoiceField } from '../../src/ui/fields/choice';
import { Download, FlaskConical } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { MeasurementView } from './measurement-view';
import { messages } from './messages';
import { SamplingRecord } from './sampling-record';
import css from './styles.css?inline';

export interface ResultsChartProps {
  folio: string;
  sampleId?: string;
}

function Viewer({
  results,
  sampleId,
}: {
  results: Results;
  sampleId: string | undefined;
}): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const c = useMessages(common);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  const format = useFormat();
  const send = useSend();
  const { emit } = useRuntime();
  const {
    analysis,
    results_measure: { measure },
  } = results;
  const { folio } = analysis;
  const pdf = useDownload(
    `edafo-${folio}.pdf`,
    async () => (await send(getResults, { folio })).url,
  );

  const [chosenId, setChosenId] = useState(sampleId ?? measure[0]?.sample);
  const samples = analysis.receptions.map(({ container }) => container.sample);
  const sample = samples.find(({ _id }) => _id === chosenId) ?? samples[0];
  const result = measure.find((entry) => entry.sample === sample?._id);
  const crop = sample?.cropCycle && cropName(sample.cropCycle.crop.cropName);
  const date = format.date(sample?.dateTaken ?? analysis.date);

  function choose(id: string): void {
    setChosenId(id);
    emit({ type: 'change', sampleId: id });
  }

  return (
    <Page>
      <div className="row apart wrap roomy">
        <div>
          <p className="muted small">
            {r('folio', { folio })} · {analysis.clientName}
          </p>
          <h2 className="page-title">{sample?.name}</h2>
          <p className="muted">
            {[crop, word(`analysis.${analysis.type}`), date].filter(Boolean).join(' · ')}
          </p>
        </div>
        {results.url && (
          <Button icon={Download} busy={pdf.busy} onClick={pdf.run}>
            {c('downloadPdf')}
          </Button>
        )}
      </div>
      {samples.length > 1 && (
        <ChoiceField
          label={t('sample')}
          hideLabel
          scroll
          value={sample?._id ?? ''}
          options={samples.map(({ _id, name }) => ({ value: _id, label: name }))}
          onChange={choose}
        />
      )}
      {result ? (
        <MeasurementView result={result} />
      ) : (
        <Empty icon={FlaskConical} title={t('inProgress')} text={t('inProgressText')} />
      )}
      {sample && <SamplingRecord sample={sample} laboratory={analysis.laboratoryName} />}
    </Page>
  );
}

export function ResultsChart({ folio, sampleId }: ResultsChartProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(getResults, { folio })} failure={t('loadFailed')}>
      {(results) => <Viewer key={`${folio} ${sampleId}`} results={results} sampleId={sampleId} />}
    </Loaded>
  );
}

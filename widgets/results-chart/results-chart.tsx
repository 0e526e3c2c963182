import { useState, type ReactElement } from 'react';
import { getResults, type Results } from '../../src/contract/results/results';
import { depthOf } from '../../src/domain/readings/depth';
import { resultWords } from '../../src/i18n/results';
import { labellerFor } from '../../src/i18n/results/sample-labels';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { Loaded, useQuery, useRuntime } from '../../src/runtime';
import { ChoiceField, SelectField } from '../../src/ui/fields/choice';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Downloads } from './downloads';
import { EarlierRevisions } from './earlier-revisions';
import { messages } from './messages';
import { SampleResult } from './sample-result';
import { SamplingRecord } from './sampling-record';
import css from './styles.css?inline';

export interface ResultsChartProps {
  folio: string;
  sampleId?: string;
  /** Told which sample the user turns to, for a holder that keeps it in its address. */
  onChoose?: (sampleId: string) => void;
}

/** More samples than this are easier to find in a list than on a row of chips. */
const MAX_CHIPS = 6;

function Viewer({
  results,
  sampleId,
  onChoose,
}: Omit<ResultsChartProps, 'folio'> & { results: Results }): ReactElement {
  const r = useMessages(resultWords);
  const word = useMessages(vocabulary);
  const cropName = useCropName();
  const format = useFormat();
  const phrases = usePhrases();
  const { emit } = useRuntime();
  const { analysis } = results;
  const { folio } = analysis;

  const [choice, setChoice] = useState({ given: sampleId, chosen: sampleId });
  if (choice.given !== sampleId) setChoice({ given: sampleId, chosen: sampleId });
  const chosenId = choice.chosen ?? results.results_measure.measure[0]?.sample;
  const samples = analysis.receptions.map(({ container }) => container.sample);
  const sample = samples.find(({ _id }) => _id === chosenId) ?? samples[0];
  const crop = sample?.cropCycle && cropName(sample.cropCycle.crop.cropName);
  const date = format.date(sample?.dateTaken ?? analysis.date);
  const replaced = results.replaced.filter((old) => old.sample === sample?._id);
  const Selector = samples.length > MAX_CHIPS ? SelectField : ChoiceField;
  const labelOf = labellerFor(samples, phrases);
  const options = samples.map((one) => ({
    value: one._id,
    label:
      one.status === 'REJECTED'
        ? `${labelOf(one)} (${word('sampleStatus.REJECTED')})`
        : labelOf(one),
  }));
  const depth = phrases.depth(depthOf(sample?.depthTop, sample?.depth));

  function choose(id: string): void {
    setChoice({ ...choice, chosen: id });
    onChoose?.(id);
    emit({ type: 'change', sampleId: id });
  }

  return (
    <Page>
      <div className="row apart wrap roomy">
        <div className="result-title">
          <p className="muted small">
            {r('folio', { folio })} · {analysis.clientName}
          </p>
          <h2 className="page-title">{sample?.name}</h2>
          <p className="muted">
            {[crop, word(`analysis.${analysis.type}`), date, depth].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Downloads results={results} />
      </div>
      {sample && (
        <>
          {samples.length > 1 && (
            <Selector
              label={r('sample')}
              hideLabel
              value={sample._id}
              options={options}
              onChange={choose}
            />
          )}
          <SampleResult results={results} sample={sample} />
          <SamplingRecord sample={sample} laboratory={analysis.laboratoryName} />

          {replaced.length > 0 && <EarlierRevisions folio={folio} revisions={replaced} />}
        </>
      )}
    </Page>
  );
}

export function ResultsChart({ folio, ...rest }: ResultsChartProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  return (
    <Loaded query={useQuery(getResults, { folio })} failure={t('loadFailed')}>
      {(results) => <Viewer key={folio} results={results} {...rest} />}
    </Loaded>
  );
}

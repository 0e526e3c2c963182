import { Suspense, useState, type ReactElement } from 'react';
import { getResults, type Results } from '../../src/contract/results/results';
import type { Sample } from '../../src/contract/sampling/sample';
import { groupBy } from '../../src/domain/group';
import { depthOf } from '../../src/domain/readings/sample-depth';
import { resultWords } from '../../src/i18n/results';
import { labellerFor } from '../../src/i18n/results/sample-labels';
import { vocabulary } from '../../src/i18n/vocabulary';
import { useCropName } from '../../src/parts/crops';
import { usePhrases } from '../../src/parts/results/use-phrases';
import { Loaded, onDemand, useQuery, useRuntime } from '../../src/runtime';
import { ChoiceField, SelectField } from '../../src/ui/fields/choice';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Loading } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { Downloads } from './downloads';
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

const EarlierRevisions = onDemand(() => import('./earlier-revisions'), 'EarlierRevisions');
const VisitResult = onDemand(() => import('./visit-result'), 'VisitResult');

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
  const labelOf = labellerFor(samples, phrases);
  // The bags of a visit are one choice, under their area's name.
  const groups = [...groupBy(samples, ({ _id, part }) => part?.visitId ?? _id).values()];
  const bags = groups.find((group) => group.length > 1 && sample && group.includes(sample));
  const options = groups.flatMap(([first, second]) => {
    if (!first) return [];
    if (second)
      return {
        value: first._id,
        label: `${first.soilArea?.name}, ${format.date(first.dateTaken ?? analysis.date)}`,
      };
    const rejected = first.status === 'REJECTED' ? ` (${word('sampleStatus.REJECTED')})` : '';
    return { value: first._id, label: labelOf(first) + rejected };
  });
  const Selector = options.length > MAX_CHIPS ? SelectField : ChoiceField;
  const depth = !bags && phrases.depth(depthOf(sample?.depthTop, sample?.depth));

  function resultOf(one: Sample): ReactElement {
    const replaced = results.replaced.filter((old) => old.sample === one._id);
    return (
      <>
        <SampleResult results={results} sample={one} />
        <SamplingRecord sample={one} laboratory={analysis.laboratoryName} />
        <Suspense>
          {replaced.length > 0 && <EarlierRevisions folio={folio} revisions={replaced} />}
        </Suspense>
      </>
    );
  }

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
          <h2 className="page-title">{(bags ? sample?.soilArea : sample)?.name}</h2>
          <p className="muted">
            {[crop, word(`analysis.${analysis.type}`), date, depth].filter(Boolean).join(' · ')}
          </p>
        </div>
        <Downloads results={results} />
      </div>
      {sample && (
        <>
          {options.length > 1 && (
            <Selector
              label={r('sample')}
              hideLabel
              value={(bags?.[0] ?? sample)._id}
              options={options}
              onChange={choose}
            />
          )}
          {bags ? (
            <Suspense fallback={<Loading />}>
              <VisitResult key={sample.part?.visitId} {...{ results, bags, labelOf, sampleId }}>
                {resultOf}
              </VisitResult>
            </Suspense>
          ) : (
            resultOf(sample)
          )}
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

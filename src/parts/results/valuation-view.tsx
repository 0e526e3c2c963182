import type { ReactElement } from 'react';
import type { Isolate, Valuation } from '../../contract/results/valuation';
import { ASSAY_KINDS, type AssayKind } from '../../domain/results';
import { platesOf, withoutControls } from '../../domain/valuation';
import { valuationWords } from '../../i18n/valuation';
import { Progress } from '../../ui/feedback';
import { useFormat, useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { useStyles } from '../../ui/styles';
import { AiaChart } from './aia-chart';
import { Comment } from './comment';
import { Plate } from './plate';
import resultsCss from './results.css?inline';
import css from './valuation.css?inline';
import { usePhrases } from './use-phrases';

function IsolateRow({ isolate }: { isolate: Isolate }): ReactElement {
  const v = useMessages(valuationWords);
  const phrases = usePhrases();
  return (
    <li className="isolate">
      <Plate name={isolate.name} image={isolate.image}>
        <p className="muted small">{v('isolate')}</p>
      </Plate>
      <ul className="columns">
        {isolate.confrontations.map(({ name, image, percentage, bioControl }, index) => (
          <li key={index}>
            <Plate name={name} image={image}>
              {percentage !== null && (
                <Progress
                  showLabel
                  label={phrases.inhibition(percentage)}
                  percent={Math.max(0, percentage)}
                />
              )}
              <p className="small">{phrases.bioControl(bioControl)}</p>
            </Plate>
          </li>
        ))}
      </ul>
    </li>
  );
}

function PlateTest({ kind, result }: { kind: AssayKind; result: Valuation }): ReactElement | null {
  const v = useMessages(valuationWords);
  const format = useFormat();
  const plates = withoutControls(platesOf(result, kind));
  if (plates.length === 0) return null;
  return (
    <Section title={v(`assay.${kind}`)}>
      <p className="muted small">{v(`assayNote.${kind}`)}</p>
      <ul className="columns plate-columns">
        {plates.map(({ name, img, solubilization }, index) => (
          <li key={index}>
            <Plate name={name} image={img}>
              {solubilization !== null && (
                <p className="figures">{v('indexOf', { value: format.number(solubilization) })}</p>
              )}
            </Plate>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** What the laboratory grew from a sample, and what those strains can do. Controls are left out. */
export function ValuationView({ result }: { result: Valuation }): ReactElement {
  useStyles(resultsCss);
  useStyles(css);
  const v = useMessages(valuationWords);
  const hasPlates = ASSAY_KINDS.some((kind) => withoutControls(platesOf(result, kind)).length > 0);
  return (
    <>
      <Comment text={result.comment} />
      {result.regionalized.length > 0 && (
        <Section title={v('isolates')}>
          <p className="muted small">{v('isolatesNote')}</p>
          <ul className="divided">
            {result.regionalized.map((isolate, index) => (
              <IsolateRow key={index} isolate={isolate} />
            ))}
          </ul>
        </Section>
      )}
      {hasPlates && (
        <>
          <div className="columns result-columns">
            {ASSAY_KINDS.map((kind) => (
              <PlateTest key={kind} kind={kind} result={result} />
            ))}
          </div>
          <p className="muted small">{v('indexNote')}</p>
        </>
      )}
      <AiaChart series={result.biostimulationTests.AIA} />
    </>
  );
}

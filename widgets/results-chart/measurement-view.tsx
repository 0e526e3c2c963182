import type { ReactElement } from 'react';
import type { PublishedMeasurement } from '../../src/contract/results';
import { findingsOf, toneOf } from '../../src/domain/findings';
import { resultWords } from '../../src/i18n/results';
import { Notice, TONE_ICONS } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { Amounts } from './amounts';
import { FindingList } from './finding-list';
import { SoilTests } from './soil-tests';
import { usePhrases } from './use-phrases';
import { ValueTable } from './value-table';

/** Answers a grower's first questions, and only then gives the figures. */
export function MeasurementView({ result }: { result: PublishedMeasurement }): ReactElement {
  const r = useMessages(resultWords);
  const phrases = usePhrases();
  const { microbiological, previous, revision, comment } = result;
  const findings = findingsOf(microbiological, previous?.microbiological ?? null);
  const tone = toneOf(findings.verdict);
  const Icon = TONE_ICONS[tone];
  return (
    <>
      <div className="verdict" data-tone={tone} part="verdict">
        <Icon />
        <div className="grow">
          <h2>{r(`verdict.${findings.verdict}`)}</h2>
          <p>{phrases.summary(findings, previous?.date)}</p>
        </div>
      </div>
      {revision > 1 && (
        <Notice>{r('corrected', { revision, reason: result.correctionReason })}</Notice>
      )}
      {findings.threats.length + findings.beneficials.length > 0 && (
        <div className="columns result-columns">
          <FindingList group="threats" findings={findings.threats} />
          <FindingList group="beneficials" findings={findings.beneficials} />
        </div>
      )}
      {comment && (
        <Section title={r('comment')}>
          <p className="prose">{comment}</p>
        </Section>
      )}
      <SoilTests result={result} />
      <Amounts microbiological={microbiological} />
      <ValueTable microbiological={microbiological} />
    </>
  );
}

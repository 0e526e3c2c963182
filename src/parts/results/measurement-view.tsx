import type { ReactElement } from 'react';
import type { Measurement } from '../../contract/results/measurement';
import { findingsOf } from '../../domain/findings';
import { Amounts } from './amounts';
import { Comment } from './comment';
import { FindingList } from './finding-list';
import { SoilTests } from './soil-tests';
import { ValueTable } from './value-table';
import { Verdict } from './verdict';

interface MeasurementViewProps {
  result: Measurement;
  /** The same area's measurement before this one. */
  previous?: (Measurement & { date: string }) | null;
}

/** Answers a grower's first questions, and only then gives the figures. */
export function MeasurementView({ result, previous }: MeasurementViewProps): ReactElement {
  const { microbiological } = result;
  const findings = findingsOf(microbiological, previous?.microbiological ?? null);
  return (
    <>
      <Verdict findings={findings} previousDate={previous?.date} />
      {findings.threats.length + findings.beneficials.length > 0 && (
        <div className="columns result-columns">
          <FindingList group="threats" findings={findings.threats} />
          <FindingList group="beneficials" findings={findings.beneficials} />
        </div>
      )}
      <Comment text={result.comment} />
      <SoilTests tests={result.pCTests} last={previous?.pCTests} />
      <Amounts microbiological={microbiological} />
      <ValueTable microbiological={microbiological} />
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { ViewedReading } from '../../contract/results/reading';
import { findingsOf } from '../../domain/readings/findings';
import { Amounts } from './amounts';
import { Comment } from './comment';
import { FindingList } from './finding-list';
import { PropertyGroups } from './property-groups';
import { ValueTable } from './value-table';
import { Verdict } from './verdict';

interface MeasurementViewProps {
  result: { readings: readonly ViewedReading[]; texture: string; comment: string };
  /** Set when it is older than this many days. */
  olderThan?: number;
  /** What to do about it, which comes right under the verdict. */
  children?: ReactNode;
}

/** Answers a grower's first questions, and only then gives the figures. */
export function MeasurementView({
  result,
  olderThan,
  children,
}: MeasurementViewProps): ReactElement {
  const { readings, texture, comment } = result;
  const findings = findingsOf(readings);
  return (
    <>
      <Verdict findings={findings} olderThan={olderThan} />
      {children}
      {findings.threats.length + findings.beneficials.length > 0 && (
        <div className="columns result-columns">
          <FindingList kind="threat" readings={findings.threats} />
          <FindingList kind="beneficial" readings={findings.beneficials} />
        </div>
      )}
      <Comment text={comment} />
      <PropertyGroups readings={readings} texture={texture} />
      <Amounts readings={readings} />
      <ValueTable readings={readings} />
    </>
  );
}

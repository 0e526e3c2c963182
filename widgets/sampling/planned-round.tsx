import { useEffect, type ReactElement } from 'react';
import { listAreaSamples } from '../../src/contract/sampling/samples';
import { localDay } from '../../src/domain/dates';
import type { AnalysisType } from '../../src/domain/samples';
import { sampleToTakeUp } from '../../src/domain/sampling';
import { useAccess, useQuery } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { useLatest } from '../../src/ui/use-latest';
import { messages } from './messages';

interface PlannedRoundProps {
  areaId: string;
  /** The open sample that the user chose to go on with. */
  sampleId: string | undefined;
  /** Told which analysis the round asks for. */
  onFound: (analysis: AnalysisType) => void;
}

/** Names the planned round that sampling an area fulfils and the colleague's sample that it continues, if any. */
export function PlannedRound({
  areaId,
  sampleId,
  onFound,
}: PlannedRoundProps): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const userId = useAccess().account?.userId ?? '';
  const samples = useQuery(listAreaSamples, { id: areaId }).data?.samples ?? [];
  const round =
    samples.find(({ _id }) => _id === sampleId) ?? sampleToTakeUp(samples, userId, localDay());

  const analysis = round?.dueDate ? round.tracingStatus : undefined;
  const tell = useLatest(onFound);
  useEffect(() => {
    if (analysis) tell(analysis);
  }, [analysis, tell]);

  if (!round) return null;
  const { dueDate, startDate, samplerId } = round;
  return (
    <>
      {startDate && samplerId !== userId && (
        <Notice>{t('continuing', { date: format.dateTime(startDate) })}</Notice>
      )}
      {dueDate && <Notice>{t('plannedRound', { date: format.day(dueDate) })}</Notice>}
    </>
  );
}

import { useEffect, type ReactElement } from 'react';
import { listAreaSamples } from '../../src/contract/sampling/samples';
import { localDay } from '../../src/domain/dates';
import { liesAhead } from '../../src/domain/sample-status';
import type { AnalysisType } from '../../src/domain/samples';
import { useQuery } from '../../src/runtime';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { useLatest } from '../../src/ui/use-latest';
import { messages } from './messages';

interface PlannedRoundProps {
  areaId: string;
  /** Told which analysis the round asks for. */
  onFound: (analysis: AnalysisType) => void;
}

/** Names the planned round that sampling an area fulfils: the one under way, or else the first due. */
export function PlannedRound({ areaId, onFound }: PlannedRoundProps): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const rounds = (useQuery(listAreaSamples, { id: areaId }).data?.samples ?? [])
    .filter((sample) => sample.dueDate && !liesAhead(sample, localDay()))
    .sort((a, b) => String(a.dueDate).localeCompare(String(b.dueDate)));
  const round =
    rounds.find(({ status }) => status === 'IN_PROGRESS') ??
    rounds.find(({ status }) => status === 'NOT_STARTED');

  const analysis = round?.tracingStatus;
  const tell = useLatest(onFound);
  useEffect(() => {
    if (analysis) tell(analysis);
  }, [analysis, tell]);

  if (!round?.dueDate) return null;
  return <Notice>{t('plannedRound', { date: format.day(round.dueDate) })}</Notice>;
}

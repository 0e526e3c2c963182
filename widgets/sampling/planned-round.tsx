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
  /** Told which analysis the round asks for. */
  onFound: (analysis: AnalysisType) => void;
}

/** Names the planned round that sampling an area fulfils, if it fulfils one. */
export function PlannedRound({ areaId, onFound }: PlannedRoundProps): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const userId = useAccess().account?.userId ?? '';
  const samples = useQuery(listAreaSamples, { id: areaId }).data?.samples ?? [];
  const round = sampleToTakeUp(samples, userId, localDay());

  const analysis = round?.dueDate ? round.tracingStatus : undefined;
  const tell = useLatest(onFound);
  useEffect(() => {
    if (analysis) tell(analysis);
  }, [analysis, tell]);

  if (!round?.dueDate) return null;
  return <Notice>{t('plannedRound', { date: format.day(round.dueDate) })}</Notice>;
}

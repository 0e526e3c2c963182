import type { Sample } from '../../src/contract/sample';
import { listAreaSamples } from '../../src/contract/samples';
import { useQuery } from '../../src/runtime';

/** The planned round that sampling an area fulfils: the one under way, or else the first due. */
export function useRound(areaId: string): Sample | undefined {
  const rounds = (useQuery(listAreaSamples, { id: areaId }).data?.samples ?? [])
    .filter(({ dueDate }) => dueDate)
    .sort((a, b) => String(a.dueDate).localeCompare(String(b.dueDate)));
  return (
    rounds.find(({ status }) => status === 'IN_PROGRESS') ??
    rounds.find(({ status }) => status === 'NOT_STARTED')
  );
}

import type { ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { listSamplers } from '../../src/contract/farms/assignments';
import { useAccess, useQuery } from '../../src/runtime';
import { Badge } from '../../src/ui/feedback';
import { UserRound } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

/** Who is to sample an area. Only those who assign areas are told other people's names. */
export function Assignee({ area: { assignedTo, client } }: { area: Area }): ReactElement | null {
  const t = useMessages(messages);
  const { account, can } = useAccess();
  const team = useQuery(listSamplers, assignedTo && can('assignAreas') ? { client } : null).data;
  if (!assignedTo || !can('viewClients')) return null;
  const isMine = assignedTo === account?.userId;
  const name = team?.samplers.find(({ _id }) => _id === assignedTo)?.name;
  return (
    <Badge tone={isMine ? 'info' : 'neutral'} icon={UserRound}>
      {isMine ? t('yours') : (name ?? t('othersArea'))}
    </Badge>
  );
}

import type { ReactElement } from 'react';
import { getLogEntry } from '../../../src/contract/farms/logbook';
import { useQuery } from '../../../src/runtime';
import { useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { messages } from '../messages';

/** Both texts of an entry that someone else changed before this device's edit arrived. */
export function EntryConflict({ id, mine }: { id: string; mine: string }): ReactElement {
  const t = useMessages(messages);
  const theirs = useQuery(getLogEntry, { id }).data?.logBook.description;
  return (
    <Facts
      facts={[
        [t('mine'), <span className="prose">{mine}</span>],
        [t('theirs'), theirs && <span className="prose">{theirs}</span>],
      ]}
    />
  );
}

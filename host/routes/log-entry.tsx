import type { ReactElement } from 'react';
import { getLogEntry } from '../../src/contract/farms/logbook';
import { onDemand, useQuery } from '../../src/runtime';
import type { EditorView } from '../../widgets/logbook';
import { ClientGate } from '../routing/client-gate';
import type { ScreenInput } from '../routing/route';

const LogEditor = onDemand(() => import('../../widgets/logbook'), 'LogEditor');

interface LogEntryScreenProps extends Pick<ScreenInput, 'param'> {
  view: EditorView;
}

/** A link to an entry switches to its client, as a link to an area does. */
export function LogEntryScreen({ param, view }: LogEntryScreenProps): ReactElement {
  const entryId = param('entryId') || undefined;
  const owner = useQuery(getLogEntry, entryId ? { id: entryId } : null).data?.logBook
    .organizationId;
  const editor = (clientId: string): ReactElement => (
    <LogEditor
      clientId={clientId}
      areaId={param('areaId') || undefined}
      entryId={entryId}
      view={view}
    />
  );
  // Until the entry has come, the editor shows that it is loading or has failed.
  if (entryId && !owner) return editor('');
  return (
    <ClientGate param={(name) => (name === 'clientId' && owner) || param(name)}>
      {editor}
    </ClientGate>
  );
}

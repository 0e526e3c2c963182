import type { ReactElement } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import { Loaded, onDemand, useQuery } from '../../src/runtime';
import { defineWidget } from '../../src/runtime/element/widget';
import { definition } from './definition';
import type { LogEditorProps } from './log-editor';
import { Logbook } from './logbook';

const LogEditor = onDemand(() => import('./log-editor'), 'LogEditor');
const EntryView = onDemand(() => import('./entry-view'), 'EntryView');

/** A page may name only the area, whose organisation a new entry needs too. */
function NewEntry({ clientId, areaId, view }: LogEditorProps): ReactElement {
  const query = useQuery(getArea, areaId ? { id: areaId } : null);
  const editor = (client: string): ReactElement => (
    <LogEditor clientId={client} areaId={areaId} view={view} />
  );
  if (!areaId) return editor(clientId);
  return <Loaded query={query}>{({ soilArea }) => editor(soilArea.client)}</Loaded>;
}

export default defineWidget({
  definition,
  needsClient: ({ areaId }) => !areaId,
  start: ({ areaId }) => ({ to: 'logbook', areaId }),
  screens: {
    logbook: (intent, { clientId, areaId }) =>
      (!areaId || intent.areaId === areaId) && <Logbook clientId={clientId} areaId={areaId} />,
    'log-entry': ({ entryId }, { clientId, can }) =>
      can('writeLogbook') ? (
        <LogEditor clientId={clientId} entryId={entryId} />
      ) : (
        <EntryView entryId={entryId} />
      ),
    'new-log-entry': ({ areaId }, { clientId, can }) =>
      can('writeLogbook') && <NewEntry clientId={clientId} areaId={areaId} />,
    'log-photos': ({ areaId }, { clientId, can }) =>
      can('writeLogbook') && <NewEntry clientId={clientId} areaId={areaId} view="photos" />,
  },
});

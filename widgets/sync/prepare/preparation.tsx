import { useEffect, useState, type ReactElement } from 'react';
import type { Packs } from '../../../src/client/persistence';
import { listAssignedAreas } from '../../../src/contract/farms/assignments';
import { listClients } from '../../../src/contract/farms/clients';
import { Loaded, useAccess, useQuery, useRuntime } from '../../../src/runtime';
import { ComboField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { useDebounced } from '../../../src/ui/use-debounced';
import { messages } from '../messages';
import { useStored } from '../use-stored';
import { DeviceCard } from './device-card';
import { PackCard } from './pack-card';

export interface Named {
  id: string;
  name: string;
}

const named = ({ _id, companyName }: { _id: string; companyName: string }): Named => ({
  id: _id,
  name: companyName,
});

function AnotherClient({ onPick }: { onPick: (client: Named) => void }): ReactElement {
  const t = useMessages(messages);
  const [typed, setTyped] = useState('');
  const clients =
    useQuery(listClients, { search: useDebounced(typed.trim()) }).data?.clients.map(named) ?? [];
  return (
    <ComboField
      label={t('anotherClient')}
      value=""
      options={clients.map(({ id, name }) => ({ value: id, label: name }))}
      onSearch={setTyped}
      onChange={(picked) => clients.filter(({ id }) => id === picked).forEach(onPick)}
    />
  );
}

/** The clients that are on this device, after those that the user is likely to want there. */
export function Preparation({
  packs,
  current,
}: {
  packs: Packs;
  current: Named | null;
}): ReactElement {
  const t = useMessages(messages);
  const isStaff = useAccess().can('viewClients');
  const assigned = useQuery(listAssignedAreas, isStaff ? {} : null).data?.clients.map(named) ?? [];
  const kept = useStored(packs.list);
  const device = useStored(packs.status);
  const [picked, setPicked] = useState<Named[]>([]);

  // A copy is removed without being asked when its client is taken away.
  const { connection } = useRuntime();
  useEffect(() => connection.onStale(kept.retry), [connection, kept.retry]);

  function reload(): void {
    kept.retry();
    device.retry();
  }

  return (
    <>
      <p className="muted">{t('prepareText')}</p>
      <Loaded query={kept}>
        {(all) => {
          const stored = all.map(({ clientId, name }) => ({ id: clientId, name }));
          const clients = new Map(
            [current ?? [], assigned, stored, picked].flat().map((one) => [one.id, one]),
          );
          return (
            <ul className="stack">
              {[...clients.values()].map((client) => (
                <PackCard
                  key={client.id}
                  client={client}
                  pack={all.find(({ clientId }) => clientId === client.id)}
                  packs={packs}
                  onChange={reload}
                />
              ))}
            </ul>
          );
        }}
      </Loaded>
      {isStaff && <AnotherClient onPick={(client) => setPicked([...picked, client])} />}
      <DeviceCard query={device} />
    </>
  );
}

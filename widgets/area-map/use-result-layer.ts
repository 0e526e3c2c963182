import { useMemo, useState } from 'react';
import { getResultLayer } from '../../src/contract/results/layers';
import { SAMPLER, type Role } from '../../src/domain/roles';
import { NAMED_LAYERS, type LayerChoice } from '../../src/parts/layers/choice';
import { shownLayer, type ShownLayer } from '../../src/parts/layers/layer-legend';
import { useAccess, useOutbox, useQuery, type Query } from '../../src/runtime';

export interface ResultLayer {
  clientId: string;
  choice: LayerChoice;
  /** Absent for one who may not read results. */
  onChange: ((choice: LayerChoice) => void) | undefined;
  /** Null while the map shows sampling status. */
  shown: ShownLayer | null;
  query: Query<unknown>;
}

/** What the map shows while results load, so that a sampled field is never green for a moment. */
const PENDING: ShownLayer = { results: new Map(), thirds: null };

/** Samplers and their coordinators open the map to see what is left to sample. */
function startsOnResults(role: Role): boolean {
  return role !== SAMPLER && role !== 'ADMIN_SAMPLER';
}

/** Those who read results start on the threats, if there are any and they can be fetched. */
export function useResultLayer(clientId: string, wanted: string | undefined): ResultLayer {
  const { account, can } = useAccess();
  const isOffline = useOutbox(({ unreachable }) => unreachable !== null);
  const [picked, setPicked] = useState<LayerChoice & { over?: string }>();
  const mayRead = can('viewResults');
  const given = wanted ? { layer: wanted } : undefined;
  const asked = picked && picked.over === wanted ? picked : given;
  const start = !isOffline && (!account || startsOnResults(account.role)) ? 'threat' : 'status';
  const { layer, date }: LayerChoice = asked ?? { layer: start };

  const withReadings = !NAMED_LAYERS.some((name) => name === layer);
  const input = { client: clientId, layer, date, withReadings };
  const query = useQuery(getResultLayer, mayRead && layer !== 'status' ? input : null);
  const { data, error } = query;
  const shown = useMemo(() => (data ? shownLayer(data) : PENDING), [data]);
  const hasNone = data ? data.results.length === 0 : error !== undefined;
  const isStatus = layer === 'status' || (account && !mayRead) || (!asked && hasNone);

  return {
    clientId,
    choice: isStatus ? { layer: 'status' } : { layer, date },
    onChange: mayRead ? (choice) => setPicked({ ...choice, over: wanted }) : undefined,
    shown: isStatus ? null : shown,
    query,
  };
}

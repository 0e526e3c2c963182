import type { Unsent } from '../../client/persistence';
import type { Area } from '../../contract/farms/areas';
import type { Call, InputOf } from '../../contract/toolkit';
import type { Account } from '../../contract/accounts/sessions';
import type { Kind, Records } from '../records';

/** The records that an effect sees and changes: the device's copies, with earlier effects on them. */
export interface LocalRecords {
  account: Account;
  get: <K extends Kind>(kind: K, id: string | undefined) => Promise<Records[K] | undefined>;
  of: <K extends Kind>(kind: K, clientId: string) => Promise<Records[K][]>;
  /** Puts a record that the item is about, and so marks it as unsent. */
  put: <K extends Kind>(kind: K, record: Records[K]) => Records[K];
}

/**
 * What the server will make of a command, and so its likely reply. The server may have done it
 * already, with the reply lost, so an effect must bear being applied to its own result.
 */
export type Effect = (input: object, records: LocalRecords, item: Unsent) => Promise<object>;

export function effect<C extends Call>(
  call: C,
  apply: (input: InputOf<C>, records: LocalRecords, item: Unsent) => Promise<object>,
): [path: string, Effect] {
  return [call.path, apply as Effect];
}

/** The area as it stands, or as the item remembers it when the device no longer has a copy. */
export async function areaFor(
  records: LocalRecords,
  id: string | undefined,
  item: Unsent,
): Promise<Area | undefined> {
  return (
    (await records.get('area', id)) ?? (item.area && item.area._id === id ? item.area : undefined)
  );
}

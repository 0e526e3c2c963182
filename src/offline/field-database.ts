import type { DBSchema } from 'idb';
import type { Pack, Unsent } from '../client/persistence';
import { database, type UseDatabase } from './database';
import type { StoredPhoto } from './stored-photos';

/** A copy of one of the server's records. */
export interface Copy {
  kind: string;
  id: string;
  /** The client that it is of or, for a client, the distributor. */
  owner: string;
  /** When it was asked for, in milliseconds. */
  at: number;
  record: object;
}

interface FieldSchema extends DBSchema {
  unsent: { key: number; value: Unsent; indexes: { key: string } };
  /** Apart from their items, so that listing the outbox loads no photo. */
  photos: {
    key: [seq: number, id: string];
    value: { seq: number; id: string; blob: StoredPhoto };
    indexes: { id: string };
  };
  /** The keys of drafts that have become items. */
  spent: { key: string; value: true };
  copies: {
    key: [kind: string, id: string];
    value: Copy;
    indexes: { owner: [kind: string, owner: string] };
  };
  /** Small replies and flags, under the keys in `cache-keys.ts`. */
  notes: { key: string; value: unknown };
  packs: { key: string; value: Pack };
}

export type FieldDatabase = UseDatabase<FieldSchema>;

/** Phones hold unsent work in every earlier version: add a step to the upgrade, and never edit one. */
const FORMAT_VERSION = 1;

export function fieldDatabase(userId: string): FieldDatabase {
  return database<FieldSchema>(`edafo-field-${userId}`, FORMAT_VERSION, (db, from) => {
    if (from >= 1) return;
    db.createObjectStore('unsent', { keyPath: 'seq', autoIncrement: true }).createIndex(
      'key',
      'key',
      { unique: true },
    );
    db.createObjectStore('photos', { keyPath: ['seq', 'id'] }).createIndex('id', 'id');
    db.createObjectStore('spent');
    db.createObjectStore('copies', { keyPath: ['kind', 'id'] }).createIndex('owner', [
      'kind',
      'owner',
    ]);
    db.createObjectStore('notes');
    db.createObjectStore('packs', { keyPath: 'clientId' });
  });
}

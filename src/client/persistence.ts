import type { Area } from '../contract/farms/areas';
import type { Fault } from '../contract/toolkit';
import type { FailureReason } from './api-error';

/** Keeps one user's unfinished work across reloads. Values may hold blobs. */
export interface DraftStore {
  keys: () => Promise<string[]>;
  read: (key: string) => Promise<unknown>;
  write: (key: string, draft: unknown) => Promise<void>;
  remove: (key: string) => Promise<void>;
}

/** A photo that is on this device, under the id that it will have on the server. */
export interface LocalPhoto {
  id: string;
  blob: Blob;
}

/** What an outbox takes over together with a command, all or nothing. */
export interface Attachments {
  /** Those that the command refers to. They are uploaded first. */
  photos?: readonly LocalPhoto[];
  /** The key of the draft that the command was made from, which must not come back. */
  draft?: string;
}

/** A write, with all that is needed to send it later, or again, with the same effect. */
export interface Command {
  /** Its call's path. */
  path: string;
  /** Validated, and holding ids made on this device, so that later commands can build on it. */
  input: object;
  /** Its `Idempotency-Key`. */
  key: string;
}

/** A command in the outbox, as it is stored. */
export interface Unsent extends Command {
  /** Its place in the order of making. */
  seq: number;
  madeAt: string;
  /** The distributor that the user was working for. The server takes it under no other. */
  distributor: { id: string; name: string } | null;
  clientId: string | null;
  /** The area that it is about, as the device knew it, in case the server no longer does. */
  area: Area | null;
  photoIds: string[];
  uploaded: string[];
  /** Its photos have been sent a second time, in case the server no longer had them. */
  hasResentPhotos?: boolean;
  /** What a fix has put in front of it. */
  before: Omit<Command, 'key'>[];
  refusal: { reason: FailureReason; fields: readonly Fault[]; photoId?: string } | null;
  /** The tries that failed although the server was well, and the photo at which the last one did. */
  failures?: { count: number; photoId?: string };
  /** The user has set it aside, so that later work can go. */
  isPaused?: boolean;
}

/** `held` needs a refused or paused item, and `elsewhere` another distributor. */
export type ItemStatus = 'waiting' | 'refused' | 'paused' | 'held' | 'elsewhere';

export interface OutboxItem extends Unsent {
  status: ItemStatus;
  /** Why the last try failed, if it will be tried again. */
  lastError: FailureReason | null;
  /** It has failed so often that the user is offered other ways. */
  keepsFailing: boolean;
}

export interface OutboxState {
  /** Oldest first. Undefined until the store has been read. */
  items: readonly OutboxItem[] | undefined;
  /** The ids of the records that have unsent changes. */
  marks: ReadonlyMap<string, 'waiting' | 'refused'>;
  sending: { seq: number; photosSent: number } | null;
  /** Why the server is out of reach, while it is. */
  unreachable: FailureReason | null;
  /** Why the store cannot be read, while it cannot. */
  failure: FailureReason | null;
}

export interface Fix extends Partial<Pick<Unsent, 'path' | 'input' | 'before'>> {
  withoutPhoto?: string;
}

/** The field work that the server has not acknowledged. Every `queueable` call goes through it. */
export interface Outbox {
  state: () => OutboxState;
  subscribe: (listener: () => void) => () => void;
  /** Tries now, whatever the back-off. Resolves when nothing more can be sent. */
  sync: () => Promise<void>;
  /** Sends a refused item again, changed or not. One that keeps failing at a photo can lose that photo. */
  fix: (seq: number, fix?: Fix) => Promise<void>;
  /** Stops trying an item, or tries it again under the same key. */
  setPaused: (seq: number, isPaused: boolean) => Promise<void>;
  /** The later items that cannot be sent without this one. */
  dependantsOf: (seq: number) => Unsent[];
  /** Gives up an item and its dependants. If the server has its sample open, that is cancelled with `reason`. */
  discard: (seq: number, reason?: string) => Promise<void>;
  photo: (id: string) => Promise<Blob | undefined>;
  /** Every stored item, for a file. */
  exportItems: () => Promise<Unsent[]>;
  /** Takes back an item from such a file. False when it is here already. */
  importItem: (item: unknown, photo: Outbox['photo']) => Promise<boolean>;
}

/** What has been kept of one client for the field. */
export interface Pack {
  clientId: string;
  name: string;
  preparedAt: string;
  areas: number;
  kits: number;
  bytes: number;
  imagery: 'kept' | 'partial' | 'not_allowed' | 'none';
}

export type PackStage = 'areas' | 'records' | 'kits' | 'imagery';

export interface DeviceStatus {
  /** The browser has promised not to clear the storage by itself. */
  persistent: boolean;
  /** The app, with its languages and its scanner, opens with no signal. */
  appKept: boolean;
  usage: number | null;
  quota: number | null;
}

export interface Packs {
  list: () => Promise<Pack[]>;
  prepare: (
    clientId: string,
    onProgress?: (stage: PackStage, percent: number) => void,
  ) => Promise<Pack>;
  remove: (clientId: string) => Promise<void>;
  /** Asks the server which clients the user has lost, and forgets all of theirs. Never rejects. */
  dropWithdrawn: () => Promise<void>;
  /** Forgets every copy of the server's data. Unsent work and drafts stay. */
  clear: () => Promise<void>;
  status: () => Promise<DeviceStatus>;
}

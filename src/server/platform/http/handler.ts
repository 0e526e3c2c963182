import type { Readable } from 'node:stream';
import type { Call, Download, InputOf, Of, ReplyOf } from '../../../contract/toolkit';
import type { Database, Queries } from '../db/database';
import type { FileStore } from '../files/store';
import type { Services } from '../services';
import type { Caller } from '../callers/caller';
import type { Settings } from '../settings';
import type { Requester } from '../work/requester';
import type { Locale } from './locale';

export interface PublicContext {
  /** Sees every tenant. For what has no caller or spans tenants: sign-in, numbering, uniqueness. */
  unscoped: Database;
  settings: Settings;
  fileStore: FileStore;
  appUrl: string;
  now: Date;
  locale: Locale;
  /** The `Authorization` header's token, for a public call that judges it itself. */
  token: string | null;
  /** The `Origin` header, which only browsers send. */
  origin: string | undefined;
  /** The network address that the call came from, for rate limits. */
  address: string;
  /** For the queues of heavy work. */
  requester: Requester;
}

/** All that work needs which has no caller, such as queueing a message. */
export type Moment = Pick<PublicContext, 'unscoped' | 'now'>;

export interface Context extends PublicContext {
  caller: Caller;
  /** Sees only the caller's rows. */
  db: Queries;
}

export type ContextOf<C extends Call, Base = Context> = Base & { input: InputOf<C> };

/** Answers a call. A write runs inside one transaction, so it must wait on nothing else. */
export type Handler<C extends Call, Base = Context> = (
  context: ContextOf<C, Base>,
) => Promise<ReplyOf<C>>;

/**
 * A write with slow work, such as hashing or storing a file. `prepare` does that before the
 * transaction opens, changes no rows, and returns the handler that does.
 */
export interface PreparedHandler<C extends Call, Base = Context> {
  prepare: (context: ContextOf<C, Base>) => Promise<Handler<C, Base>>;
}

export interface DownloadedFile {
  /** A stream for what is too large to hold. */
  body: Uint8Array | Readable;
  contentType: string;
  filename: string;
  /** Its address will never give other bytes, so a browser may keep them. */
  isFixed?: boolean;
}

export interface DownloadContext<Input> extends Services {
  input: Input;
  requester: Requester;
}

export type DownloadHandler<D extends Download> = (
  context: DownloadContext<InputOf<D>>,
) => Promise<DownloadedFile>;

type HandlerFor<Descriptor> = Descriptor extends Call
  ? Handler<Descriptor> | PreparedHandler<Descriptor>
  : Descriptor extends Download
    ? DownloadHandler<Descriptor>
    : never;

/** A handler for each descriptor of a contract, under the descriptor's own name. */
export type Handlers<Contract> = {
  [Name in keyof Contract as Contract[Name] extends Call | Download ? Name : never]: HandlerFor<
    Contract[Name]
  >;
};

/** A field of a reply that holds a record, or a list of them, which can be read again by id. */
export interface Reread {
  field: string;
  struct: Of;
  /** Those that the caller sees, in the order of the ids. */
  read: (db: Queries, ids: string[]) => Promise<object[]>;
}

export interface BoundCall {
  name: string;
  call: Call;
  handler: Handler<Call> | PreparedHandler<Call>;
  rereads: Reread[];
}

export interface BoundDownload {
  name: string;
  download: Download;
  handler: DownloadHandler<Download>;
}

/** Every call and download that the server answers. */
export interface Registry {
  calls: BoundCall[];
  downloads: BoundDownload[];
}

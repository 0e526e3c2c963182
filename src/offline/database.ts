import { openDB, type IDBPDatabase, type OpenDBCallbacks } from 'idb';
import { ApiError } from '../client/api-error';
import { abort, followTransactions } from './open-transactions';

/** Runs work on an open database. It may run twice, so it must be one transaction, or repeatable. */
export type UseDatabase<Schema> = <Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
) => Promise<Result>;

const isFull = (error: unknown): boolean =>
  (error as Partial<Error> | null)?.name === 'QuotaExceededError';

export function storageError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError(isFull(error) ? 'storage_full' : 'storage_failed', String(error));
}

/** Phones close a database under a page that is in the background, so a failure reopens it. */
export function database<Schema>(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<Schema>['upgrade'],
): UseDatabase<Schema> {
  let opening: Promise<IDBPDatabase<Schema>> | null = null;
  let abortAll: (() => void) | undefined;

  function forget(which: typeof opening): void {
    if (opening === which) opening = null;
    void which?.then((open) => open.close()).catch(() => undefined);
  }

  // WebKit freezes a page that is left, and its transactions would block the next page's for good.
  // Work that is aborted here is tried again if the user comes back.
  globalThis.addEventListener?.('pagehide', ({ persisted }) => {
    if (!persisted) return;
    abortAll?.();
    forget(opening);
  });

  const attempt: UseDatabase<Schema> = async (work) => {
    const current: typeof opening = (opening ??= openDB<Schema>(name, version, {
      upgrade,
      // A newer release in another tab cannot upgrade the database while this one holds it.
      blocking: () => forget(current),
    }).then((opened) => {
      abortAll = followTransactions(opened);
      return opened;
    }));
    try {
      return await work(await current);
    } catch (error) {
      if (!(error instanceof ApiError)) forget(current);
      throw error;
    }
  };

  return (work) =>
    attempt(work)
      .catch((error: unknown) => {
        if (error instanceof ApiError || isFull(error)) throw error;
        return attempt(work);
      })
      .catch((error: unknown) => {
        throw storageError(error);
      });
}

interface Transaction {
  done: Promise<void>;
  error: DOMException | null;
  abort: () => void;
}

/** Resolves once the work is committed. If any of it fails, none of it is. */
export async function commit<Result>(
  tx: Transaction,
  work: () => Promise<Result>,
): Promise<Result> {
  const done = tx.done.then(
    () => null,
    (error: unknown) => ({ error }),
  );
  try {
    const result = await work();
    const failure = await done;
    if (failure) throw failure.error;
    return result;
  } catch (error) {
    abort(tx);
    // Requests in an aborted transaction say only that; the transaction says why.
    throw tx.error ?? error;
  }
}

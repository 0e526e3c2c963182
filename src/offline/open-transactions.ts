import { unwrap, wrap, type IDBPDatabase } from 'idb';

/** Follows a database's transactions. Returns a function that aborts those that have not ended. */
export function followTransactions<Schema>(database: IDBPDatabase<Schema>): () => void {
  const open = new Set<IDBTransaction>();
  const native = unwrap(database as IDBPDatabase);
  const begin = native.transaction.bind(native);
  // The shortcuts of idb, such as `getAll`, give no other hold on their transactions.
  native.transaction = (...args) => {
    const transaction = begin(...args);
    const end = (): void => void open.delete(transaction);
    open.add(transaction);
    wrap(transaction).done.then(end, end);
    return transaction;
  };
  return () => open.forEach(abort);
}

export function abort(transaction: Pick<IDBTransaction, 'abort'>): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** The embedded database's thread. It answers PostgreSQL's own protocol, so `pg` is its driver. */
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { startPglite, type ClusterOptions } from './pglite';

/** A new connection, which carries whole messages of the protocol, or the order to shut down. */
export type ThreadRequest = MessagePort | 'close';

// In a thread, `exit` ends only that thread, and closes its files.
const client = await startPglite(workerData as ClusterOptions, () => process.exit(1));

function serve(connection: MessagePort): void {
  function onRawData(bytes: Uint8Array): void {
    const copy = new Uint8Array(bytes);
    connection.postMessage(copy, [copy.buffer]);
  }
  connection.on('message', (bytes: Uint8Array) => {
    void client.execProtocolRawStream(bytes, { syncToFs: false, onRawData });
  });
}

parentPort?.on('message', (request: ThreadRequest) => {
  if (request === 'close') void client.close().then(() => process.exit(0));
  else serve(request);
});

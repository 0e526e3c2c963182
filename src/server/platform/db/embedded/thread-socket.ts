import { Duplex } from 'node:stream';
import { MessageChannel, type Worker } from 'node:worker_threads';
import { describeFailure } from '../../log';
import { Outage } from '../../outage';
import type { ThreadRequest } from './thread';

type Done = (error?: Error | null) => void;

const STOPPED = 'The embedded database stopped, because it could not write to its disk';

/** What `pg` takes for a network socket. Its other end is the embedded database's thread. */
export class ThreadSocket extends Duplex {
  /** Its own, so that the end of a closed connection's answer never reaches the next one. */
  private readonly channel = new MessageChannel();
  private thread?: Worker;

  constructor(private readonly findThread: () => Worker) {
    super();
  }

  private readonly onExit = (): void => void this.destroy(new Outage(STOPPED));

  private readonly onFailure = (error: unknown): void =>
    void this.destroy(new Outage(`The embedded database failed: ${describeFailure(error)}`));

  connect(): void {
    const { port1, port2 } = this.channel;
    try {
      this.thread = this.findThread();
      this.thread.on('error', this.onFailure).on('exit', this.onExit);
      this.thread.postMessage(port2 satisfies ThreadRequest, [port2]);
      port1.on('message', (bytes: Uint8Array) => this.push(bytes));
      process.nextTick(() => this.emit('connect'));
    } catch (error) {
      this.destroy(error as Error);
    }
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** The driver writes the messages of one query together, and they travel as one. */
  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    // A small Buffer shares its memory with others, all of which would be copied with it.
    const bytes = new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk)));
    this.channel.port1.postMessage(bytes, [bytes.buffer]);
    done();
  }

  override _final(done: Done): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.thread?.off('error', this.onFailure).off('exit', this.onExit);
    this.channel.port1.close();
    done(error);
  }
}

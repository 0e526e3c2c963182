import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { threadFile } from '../thread-file';
import { FairQueue } from './fair-queue';
import type { ArgumentsOf, JobName, Order, ResultOf } from './jobs';
import type { Requester } from './requester';

/** A thread that has had no work for this long ends, which gives its memory back. */
const IDLE_MS = 20_000;

/** The system then prefers the threads that answer calls. Elsewhere it would slow the whole process. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

/** A queue with a thread for each piece of work that it runs at once. */
export class ThreadQueue extends FairQueue {
  private pool: Promise<Piscina> | undefined;

  /** Runs a job on a thread, in its turn. */
  runJob<Name extends JobName>(
    requester: Requester,
    name: Name,
    ...args: ArgumentsOf<Name>
  ): Promise<ResultOf<Name>> {
    return this.run(requester, () => this.onThread(requester, name, ...args));
  }

  /** For work that has its turn already. If the requester leaves, the thread is ended. */
  async onThread<Name extends JobName>(
    { signal, onProgress }: Requester,
    name: Name,
    ...args: ArgumentsOf<Name>
  ): Promise<ResultOf<Name>> {
    const pool = await (this.pool ??= this.openPool());
    const { port1: listener, port2: progress } = new MessageChannel();
    listener.on('message', (percent: number) => onProgress?.({ percent }));
    try {
      const order: Order = { name, args, progress };
      return (await pool.run(order, { signal, transferList: [progress] })) as ResultOf<Name>;
    } finally {
      listener.close();
    }
  }

  private async openPool(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    return new Piscina({
      ...threadFile('job-thread'),
      minThreads: 0,
      maxThreads: this.limits.running,
      idleTimeout: IDLE_MS,
      niceIncrement: NICENESS,
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 },
    });
  }
}

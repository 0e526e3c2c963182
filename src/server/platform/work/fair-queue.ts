import { Refusal } from '../http/refusal';
import type { Requester } from './requester';

export interface QueueLimits {
  /** How many pieces of work run at once. */
  running: number;
  /** How many of those may be one requester's. Fewer than all keeps a place for somebody else. */
  runningEach: number;
  waiting: number;
  waitingEach: number;
  /** The seconds after which a refused caller is told to come back. */
  retryAfter: number;
}

interface Waiter {
  start: () => void;
  onPlace: (ahead: number) => void;
}

/** One requester's work. */
interface Line {
  /** The number of its last turn, or 0. */
  lastTurn: number;
  running: number;
  waiters: Waiter[];
}

/** Runs a few pieces of work at a time. Requesters take turns, however much each has asked for. */
export class FairQueue {
  private readonly lines = new Map<string, Line>();
  private turns = 0;

  constructor(readonly limits: QueueLimits) {}

  get running(): number {
    return [...this.lines.values()].reduce((sum, line) => sum + line.running, 0);
  }

  get waiting(): number {
    return [...this.lines.values()].reduce((sum, line) => sum + line.waiters.length, 0);
  }

  refuseIfFull({ key }: Requester): void {
    const { waiting, waitingEach, retryAfter } = this.limits;
    const own = this.lines.get(key)?.waiters.length ?? 0;
    if (this.waiting >= waiting || own >= waitingEach) throw new Refusal('busy', { retryAfter });
  }

  /** Does the work in its turn, or refuses at once if too much is waiting. */
  async run<Result>(requester: Requester, work: () => Promise<Result>): Promise<Result> {
    this.refuseIfFull(requester);
    return this.resume(requester, work);
  }

  /** The same for a further step of work that is under way, which is never refused. */
  async resume<Result>(requester: Requester, work: () => Promise<Result>): Promise<Result> {
    requester.signal?.throwIfAborted();
    const line = this.lines.get(requester.key) ?? { lastTurn: 0, running: 0, waiters: [] };
    this.lines.set(requester.key, line);
    if (!(await this.turnIn(line, requester))) requester.signal?.throwIfAborted();
    try {
      return await work();
    } finally {
      line.running--;
      this.advance();
    }
  }

  /** Takes a turn for each item of a long stream, so that a slow reader holds nobody up. */
  async *paced<Item>(requester: Requester, items: AsyncIterator<Item>): AsyncGenerator<Item> {
    for (;;) {
      const next = await this.resume(requester, () => items.next());
      if (next.done) return;
      yield next.value;
    }
  }

  /** Resolves with false if the requester leaves before the turn has come. */
  private turnIn(line: Line, { signal, onProgress }: Requester): Promise<boolean> {
    return new Promise((resolve) => {
      const leave = (): void => {
        line.waiters.splice(line.waiters.indexOf(waiter), 1);
        resolve(false);
        this.advance();
      };
      const waiter: Waiter = {
        start() {
          signal?.removeEventListener('abort', leave);
          resolve(true);
        },
        onPlace: (ahead) => onProgress?.({ ahead }),
      };
      signal?.addEventListener('abort', leave, { once: true });
      line.waiters.push(waiter);
      this.advance();
    });
  }

  /** The lines that have somebody waiting, starting with the one that was served longest ago. */
  private inTurn(): Line[] {
    return [...this.lines.values()]
      .filter(({ waiters }) => waiters.length > 0)
      .sort((a, b) => a.lastTurn - b.lastTurn);
  }

  private advance(): void {
    while (this.running < this.limits.running) {
      const line = this.inTurn().find(({ running }) => running < this.limits.runningEach);
      if (!line) break;
      line.running++;
      line.lastTurn = ++this.turns;
      line.waiters.shift()?.start();
    }
    for (const [key, { running, waiters }] of this.lines)
      if (running === 0 && waiters.length === 0) this.lines.delete(key);
    this.tellPlaces();
  }

  private tellPlaces(): void {
    const lines = this.inTurn();
    let ahead = this.running;
    for (let round = 0; lines.some(({ waiters }) => round < waiters.length); round++)
      for (const waiter of lines.flatMap(({ waiters }) => waiters[round] ?? []))
        waiter.onPlace(ahead++);
  }
}

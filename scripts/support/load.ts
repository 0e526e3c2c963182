import { Agent, request } from 'node:http';
import { median } from './measure';

export interface Shot {
  url: string;
  body: string;
  headers?: Record<string, string>;
}

export interface LoadResult {
  perSecond: number;
  medianMs: number;
  failed: number;
}

interface Load {
  seconds: number;
  connections: number;
  /** Null when there is nothing left to send. */
  next: () => Shot | null;
  /** Judges a 200 by the start of its body. */
  accepts?: (start: string) => boolean;
}

function send(agent: Agent, { url, body, headers }: Shot): Promise<string | null> {
  return new Promise((resolve) => {
    const sent = request(url, { method: 'POST', agent, headers }, (response) => {
      let start: string | undefined;
      response.on('data', (chunk: Buffer) => (start ??= chunk.toString('utf8', 0, 64)));
      response.on('end', () => resolve(response.statusCode === 200 ? (start ?? '') : null));
    });
    sent.on('error', () => resolve(null)).end(body);
  });
}

/** Keeps so many requests in flight for so long. It reads every byte and parses none. */
export async function applyLoad({
  seconds,
  connections,
  next,
  accepts,
}: Load): Promise<LoadResult> {
  const agent = new Agent({ keepAlive: true });
  const times: number[] = [];
  let failed = 0;
  const began = performance.now();

  async function keepSending(): Promise<void> {
    while (performance.now() - began < seconds * 1000) {
      const shot = next();
      if (!shot) return;
      const start = performance.now();
      const reply = await send(agent, shot);
      if (reply === null || accepts?.(reply) === false) failed++;
      else times.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: connections }, keepSending));
  agent.destroy();
  return {
    perSecond: (times.length * 1000) / (performance.now() - began),
    medianMs: median(times),
    failed,
  };
}

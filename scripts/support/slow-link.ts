import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Speed {
  roundTripMs: number;
  /** Towards the server, shared by all connections. The way back is only delayed. */
  bitsPerSecond: number;
}

export interface Link {
  url: string;
  speed: Speed;
  /** When the first upload of a photo began, by `performance.now()`. Clear it to measure again. */
  firstUploadAt?: number;
  close: () => void;
}

export const UNLIMITED: Speed = { roundTripMs: 0, bitsPerSecond: Infinity };

/** Passes on each chunk, and then the end, at the time that `arrivalOf` gives for its size. */
function relay(from: Socket, to: Socket, arrivalOf: (bytes: number) => number): void {
  let earlier: Promise<unknown> = Promise.resolve();
  function pass(bytes: number, deliver: () => void): void {
    const wait = arrivalOf(bytes) - performance.now();
    const arrived = wait > 0 && new Promise((resolve) => setTimeout(resolve, wait));
    earlier = Promise.all([earlier, arrived]).then(deliver);
  }
  from.on('data', (chunk: Buffer) => pass(chunk.length, () => to.write(chunk)));
  from.on('close', () => pass(0, () => to.end()));
  from.on('error', () => undefined);
}

/** A mobile link to a server on loopback. A new connection costs a round trip, as TCP's does. */
export async function openLink(serverUrl: string, speed = UNLIMITED): Promise<Link> {
  const sockets = new Set<Socket>();
  let freeAt = 0;
  const server = createServer({ noDelay: true }, (phone) => {
    const port = Number(new URL(serverUrl).port);
    const far = connect({ host: '127.0.0.1', port, noDelay: true });
    const connectedAt = performance.now() + link.speed.roundTripMs;
    sockets.add(phone.on('close', () => sockets.delete(phone)));
    phone.on('data', (chunk: Buffer) => {
      if (chunk.subarray(0, 40).includes('upload-image')) link.firstUploadAt ??= performance.now();
    });
    relay(phone, far, (bytes) => {
      freeAt = Math.max(freeAt, performance.now()) + (8000 * bytes) / link.speed.bitsPerSecond;
      return Math.max(freeAt, connectedAt) + link.speed.roundTripMs / 2;
    });
    relay(far, phone, () => performance.now() + link.speed.roundTripMs / 2);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const link: Link = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    speed,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return link;
}

/** The bytes a second that such a link carries in one stream, measured for about five seconds. */
export async function capacityOf(speed: Speed): Promise<number> {
  const bytes = Math.round((5 * speed.bitsPerSecond) / 8);
  const sink = createServer();
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const link = await openLink(`http://127.0.0.1:${(sink.address() as AddressInfo).port}`, speed);
  const start = performance.now();
  connect(Number(new URL(link.url).port), '127.0.0.1').end(Buffer.alloc(bytes));
  const [socket] = (await once(sink, 'connection')) as [Socket];
  let received = 0;
  for await (const chunk of socket) if ((received += (chunk as Buffer).length) >= bytes) break;
  const seconds = (performance.now() - start - speed.roundTripMs / 2) / 1000;
  link.close();
  sink.close();
  return bytes / seconds;
}

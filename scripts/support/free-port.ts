import { createServer, type AddressInfo } from 'node:net';

/** A loopback port that nothing listens on, for a program that cannot pick its own. */
export function freePort(): Promise<number> {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => resolve(port));
    });
  });
}

/** Starts the server's threads from a fresh build. From source, each would first load a compiler. */
import { join } from 'node:path';
import { inject, vi } from 'vitest';

vi.mock('../../src/server/platform/thread-file', () => ({
  threadFile: (name) => ({ filename: join(inject('builtServer'), `${name}.js`), argv: [] }),
}));

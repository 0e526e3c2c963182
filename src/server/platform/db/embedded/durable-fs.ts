import fs from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** `-F` turns fsync off, and the default `fdatasync` is a no-op in the WebAssembly runtime. */
export const DURABLE_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
];

interface Stream {
  nfd?: number;
}

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: Stream) => number };
}

/** The WASI error number for a failed input or output. */
const EIO = 29;

function fsync({ nfd }: Stream): number {
  try {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  } catch (error) {
    // Windows cannot flush a folder, and says so with this code.
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? 0 : EIO;
  }
}

/**
 * PGlite's file system with a real fsync, which it otherwise never calls. This relies on its
 * internals, so a test counts the calls.
 */
export class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push((module) => {
      (module.NODEFS as unknown as NodeFileSystem).stream_ops.fsync = fsync;
    });
    return { emscriptenOpts };
  }
}

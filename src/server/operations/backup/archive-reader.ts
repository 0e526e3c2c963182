import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';
import { describeFailure } from '../../platform/log';
import { OperatorError } from '../../platform/operator-error';
import { CHECKSUM_BYTES, SEAL_BYTES, SEAL_MARK, type Entry, type Totals } from './format';

export interface Archive {
  totals: Totals;
  /** Reads from the start. */
  entries: () => AsyncGenerator<Entry>;
  close: () => Promise<void>;
}

const READ_BYTES = 1024 * 1024;

async function* bytesOf(file: FileHandle, end: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < end; position += READ_BYTES) {
    const chunk = Buffer.allocUnsafe(Math.min(READ_BYTES, end - position));
    const { bytesRead } = await file.read({ buffer: chunk, position });
    if (bytesRead < chunk.length) throw new OperatorError('The backup changed while it was read.');
    yield chunk;
  }
}

async function* entriesOf(file: FileHandle, end: number): AsyncGenerator<Entry> {
  const tar = extract();
  // A failure of either side ends the loop below, which reports it.
  pipeline(bytesOf(file, end), tar as unknown as Writable).catch(() => undefined);
  for await (const entry of tar) yield { name: entry.header.name, bytes: await buffer(entry) };
}

async function checkSeal(file: FileHandle, size: number, path: string): Promise<Totals> {
  const seal = Buffer.alloc(SEAL_BYTES);
  if (size > SEAL_BYTES) await file.read({ buffer: seal, position: size - SEAL_BYTES });
  const text = seal.toString('latin1');
  if (!text.startsWith(SEAL_MARK)) {
    throw new OperatorError(`${path} is not an Edafo backup, or it is damaged or cut short.`);
  }
  const hash = createHash('sha256');
  for await (const chunk of bytesOf(file, size - CHECKSUM_BYTES)) hash.update(chunk);
  if (hash.digest('hex') !== text.slice(-CHECKSUM_BYTES)) {
    throw new OperatorError(`${path} is damaged: its checksum does not match. Use another copy.`);
  }
  return JSON.parse(text.slice(SEAL_MARK.length, -CHECKSUM_BYTES)) as Totals;
}

/** Reads the whole file once, so that nothing is ever done with part of a damaged one. */
export async function openArchive(path: string): Promise<Archive> {
  const file = await open(path, 'r').catch((error: unknown) => {
    throw new OperatorError(`Cannot read the backup: ${describeFailure(error)}`);
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new OperatorError(`${path} is not a file.`);
    return {
      totals: await checkSeal(file, stats.size, path),
      entries: () => entriesOf(file, stats.size - SEAL_BYTES),
      close: () => file.close(),
    };
  } catch (error) {
    await file.close();
    throw error;
  }
}

import { createHash } from 'node:crypto';
import { pack, type Pack } from 'tar-stream';
import { CHECKSUM_BYTES, SEAL_BYTES, SEAL_MARK, type Entry, type Totals } from './format';

/** Each entry waits until the last has been taken, so memory holds only one or two. */
async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  for await (const { name, bytes } of entries) {
    await new Promise<void>((resolve, reject) => {
      tar
        .entry({ name, mode: 0o600 }, bytes, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  }
  tar.finalize();
}

/** The bytes of an archive. `totals` is read once the entries have ended. */
export async function* sealedArchive(
  entries: AsyncIterable<Entry>,
  totals: Totals,
): AsyncGenerator<Uint8Array> {
  const tar = pack();
  const filled = fill(tar, entries).catch((error: Error) => tar.destroy(error));
  const hash = createHash('sha256');
  try {
    for await (const chunk of tar as AsyncIterable<Uint8Array>) {
      hash.update(chunk);
      yield chunk;
    }
  } finally {
    tar.destroy();
    await filled;
  }
  const seal = (SEAL_MARK + JSON.stringify(totals)).padEnd(SEAL_BYTES - CHECKSUM_BYTES);
  yield Buffer.from(seal + hash.update(seal).digest('hex'));
}

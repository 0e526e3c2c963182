import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readUnsentWork, writeUnsentWork } from '../../src/formats/unsent-work';

const PHOTO_BYTES = 200_000;
const ids = Array.from({ length: 50 }, (_unused, index) => String(index));
const items = [{ photoIds: ids }];
const photoOf = async (id) => new Blob([new Uint8Array(PHOTO_BYTES).fill(Number(id))]);
const file = await writeUnsentWork({ userId: 'sampler', items }, photoOf);
const bytesOf = async (blob) => Buffer.from(await blob.arrayBuffer());

async function expectPhoto(work, id) {
  const [found, saved] = [await work.photo(id), await photoOf(id)];
  expect((await bytesOf(found)).equals(await bytesOf(saved))).toBe(true);
}

test('only the index and the photos that are asked for are read', async () => {
  let read = 0;
  class Counted extends Blob {
    arrayBuffer() {
      read += this.size;
      return super.arrayBuffer();
    }
    stream() {
      read += this.size;
      return super.stream();
    }
    slice(...range) {
      return new Counted([super.slice(...range)]);
    }
  }
  const work = await readUnsentWork(new Counted([file]));
  expect(work).toMatchObject({ userId: 'sampler', items });
  await expectPhoto(work, '31');
  expect(read).toBeGreaterThan(PHOTO_BYTES);
  expect(read).toBeLessThan(2 * PHOTO_BYTES);
});

test('a damaged photo costs no other', async () => {
  const bytes = await bytesOf(file);
  // An entry's header starts 30 bytes before its name.
  bytes.writeUInt32LE(0, bytes.indexOf('photos/7.jpg') - 30);
  const work = await readUnsentWork(new Blob([bytes]));
  expect(await work.photo('7')).toBeUndefined();
  await expectPhoto(work, '8');
});

test('a file that was unpacked and zipped again is read', async () => {
  const work = await readUnsentWork(new Blob([zipSync(unzipSync(await bytesOf(file)))]));
  expect(work.items).toEqual(items);
  await expectPhoto(work, '49');
});

test('any other file is none', async () => {
  const others = [[], ['text'], [file.slice(0, 5000)], [zipSync({ 'notes.txt': Buffer.from('') })]];
  for (const parts of others) expect(await readUnsentWork(new Blob(parts))).toBeNull();
});

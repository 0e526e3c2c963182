import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { FileStore } from '../files/store';
import type { DownloadedFile } from '../http/handler';
import type { ArgumentsOf, JobName } from '../work/jobs';
import { drawingQueue, largeDrawingQueue, readingQueue } from '../work/queues';
import type { Requester } from '../work/requester';
import type { ReportOptions } from './document';
import type { JsonOf, Sheet } from './drawing';
import { loadPictures, type PictureSource } from './pictures';

type PdfName = {
  [Name in JobName]: ArgumentsOf<Name>[1] extends ReadonlyMap<string, Uint8Array> ? Name : never;
}[JobName];

type ContentOf<Name extends PdfName> =
  ArgumentsOf<Name>[0] extends JsonOf<Sheet<infer Content>> ? Content : never;

/** For content that is slow to read. */
interface Deferred<Content> {
  /** Quick to read, and different whenever the content would be. */
  stamp: object;
  load: () => Promise<Content>;
}

/** Content and stamps must survive JSON. */
export type Gathered<Content> = ({ content: Content } | Deferred<Content>) & {
  pictures?: PictureSource[];
  filename: string;
  isLarge?: boolean;
};

export interface PdfOrder {
  requester: Requester;
  fileStore: FileStore;
  options: ReportOptions;
}

export type PdfFile = DownloadedFile & { body: Uint8Array };

const finished = new LRUCache<string, Uint8Array>({
  maxSize: 48_000_000,
  sizeCalculation: (pdf) => pdf.length,
  ttl: 3_600_000,
  ttlAutopurge: true,
});

/**
 * The one way that a PDF is made. `gather` reads what it shows, as the caller sees that now, and a
 * thread draws it, unless the very same has been drawn lately.
 */
export async function makePdf<Name extends PdfName>(
  { requester, fileStore, options }: PdfOrder,
  name: Name,
  gather: () => Promise<Gathered<ContentOf<Name>>>,
): Promise<PdfFile> {
  const gathered = await readingQueue.run(requester, gather);
  const { pictures: sources = [], filename, isLarge } = gathered;
  const queue = isLarge ? largeDrawingQueue : drawingQueue;
  const shown = 'stamp' in gathered ? gathered.stamp : gathered.content;
  const key = createHash('sha256')
    .update(JSON.stringify([name, options, sources, shown]))
    .digest('base64');

  async function sheet(): Promise<string> {
    const content = 'stamp' in gathered ? await gathered.load() : gathered.content;
    return JSON.stringify({ content, options });
  }

  async function draw(): Promise<Uint8Array> {
    requester.onProgress?.({ percent: 0 });
    const pictures = await loadPictures(requester, fileStore, sources);
    const json = await readingQueue.resume({ key: requester.key, signal: requester.signal }, sheet);
    const pdf = await queue.onThread<PdfName>(requester, name, json, pictures);
    finished.set(key, pdf);
    return pdf;
  }

  // Somebody ahead in the queue may be drawing the same.
  const body =
    finished.get(key) ?? (await queue.run(requester, async () => finished.get(key) ?? draw()));
  return { body, contentType: 'application/pdf', filename };
}

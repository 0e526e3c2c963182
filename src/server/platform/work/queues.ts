/** Every queue of heavy work. They belong to the process, as its cores and its memory do. */
import { availableParallelism } from 'node:os';
import { FairQueue } from './fair-queue';
import { ThreadQueue } from './thread-queue';

const CORES = Math.min(availableParallelism(), 4);

/** A whole office signs in from one address, so one requester may use every thread. */
export const passwordQueue = new ThreadQueue({
  running: CORES,
  runningEach: CORES,
  waiting: 60 * CORES,
  waitingEach: 40 * CORES,
  retryAfter: 5,
});

/** Finding who signs in. A burst of these would otherwise all be ahead of other calls at the database. */
export const accountQueue = new FairQueue({ ...passwordQueue.limits, running: 2, runningEach: 1 });

/** Reading many rows, for a report or a page of an export. */
export const readingQueue = new FairQueue({
  running: 2,
  runningEach: 1,
  waiting: 64,
  waitingEach: 16,
  retryAfter: 5,
});

/** Calls about many records, such as an import or the publication of a batch. */
export const bulkQueue = new FairQueue({
  running: 2,
  runningEach: 1,
  waiting: 32,
  waitingEach: 8,
  retryAfter: 5,
});

/** Drawing PDFs. Memory, and not the cores, limits how many are drawn at once. */
export const drawingQueue = new ThreadQueue({
  running: 2,
  runningEach: 1,
  waiting: 24,
  waitingEach: 8,
  retryAfter: 10,
});

/** A PDF of hundreds of pages takes hundreds of megabytes, and short ones should not wait for it. */
export const largeDrawingQueue = new ThreadQueue({
  running: 1,
  runningEach: 1,
  waiting: 12,
  waitingEach: 8,
  retryAfter: 20,
});

/** Outlines, surfaces and the cells of workbooks. */
export const computingQueue = new ThreadQueue({
  running: 2,
  runningEach: 1,
  waiting: 64,
  waitingEach: 16,
  retryAfter: 2,
});

/**
 * Photos are decoded on Node's own four threads. This queue and the next take three at most, so one
 * is always left for files and compression.
 */
export const photoQueue = new FairQueue({
  running: 2,
  runningEach: 2,
  waiting: 128,
  waitingEach: 32,
  retryAfter: 2,
});

/** One of these can take hundreds of megabytes to decode. */
export const largePhotoQueue = new FairQueue({
  running: 1,
  runningEach: 1,
  waiting: 12,
  waitingEach: 8,
  retryAfter: 5,
});

/** A job is a function that runs on a thread. Its arguments and its result are copied, so they are plain data. */
import type { MessagePort } from 'node:worker_threads';

/**
 * `app/job-thread.ts` adds its table of jobs to this, so that the floors below it know their types.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface JobRegister {}

type Table = JobRegister extends { jobs: infer Jobs } ? Jobs : never;
type Job = (...args: never[]) => unknown;

export type JobName = keyof Table;
type JobOf<Name extends JobName> = Awaited<ReturnType<Table[Name]>>;
export type ArgumentsOf<Name extends JobName> = Parameters<JobOf<Name>>;
export type ResultOf<Name extends JobName> = Awaited<ReturnType<JobOf<Name>>>;

export interface Order {
  name: JobName;
  args: unknown[];
  progress: MessagePort;
}

/** A thread does one job at a time. */
let current: { progress: MessagePort; percent: number } | undefined;

/** Lets a job tell its requester how far it has got. */
export function reportProgress(done: number, total: number): void {
  const percent = Math.floor((100 * done) / total);
  if (!current || current.percent === percent) return;
  current.percent = percent;
  current.progress.postMessage(percent);
}

/** What a thread does with each order. */
export function jobRunner(
  jobs: Record<JobName, () => Promise<Job>>,
): (order: Order) => Promise<unknown> {
  return async ({ name, args, progress }) => {
    current = { progress, percent: 0 };
    const job: Job = await jobs[name]();
    return job(...(args as never[]));
  };
}

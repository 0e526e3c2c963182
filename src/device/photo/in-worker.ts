/** Gives a photo to a worker that answers null when it fails. Ending the worker gives its memory back. */
export async function inWorker<Result>(worker: Worker, request: object): Promise<Result> {
  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail = (): void => reject(new Error('The photo could not be decoded'));
      worker.onmessage = ({ data }: MessageEvent<Result | null>) => (data ? resolve(data) : fail());
      worker.onerror = fail;
      worker.postMessage(request);
    });
  } finally {
    worker.terminate();
  }
}

import { useEffect, useState } from 'react';
import { FileError, type Problem } from '../../domain/imports';
import { readInWorker } from '../../formats/in-worker';
import type { FileKind, OptionsFor, ReadAs } from '../../formats/readers';
import { useLatest } from '../../ui/use-latest';

export interface FileReading<Data> {
  file: File | null;
  choose: (file: File) => void;
  busy: boolean;
  /** While the same file is read again with other options, what was read before. */
  data?: Data;
  /** Why nothing could be read. `failed` is a fault of ours, or of the connection that loads the reader. */
  refusal?: Problem | 'failed';
  /** It was refused only because it names no grid for its coordinates. */
  needsGrid?: boolean;
}

interface Outcome<Data> extends Pick<FileReading<Data>, 'data' | 'refusal'> {
  file: File;
  key: string;
}

/** Reads the chosen file, and again whenever the options change. Leaving stops the reader. */
export function useFileReading<Kind extends FileKind>(
  kind: Kind,
  options?: OptionsFor<Kind>,
): FileReading<ReadAs<Kind>> {
  type Data = ReadAs<Kind>;
  const [file, choose] = useState<File | null>(null);
  const [outcome, setOutcome] = useState<Outcome<Data> | null>(null);
  const key = JSON.stringify([options]);
  const start = useLatest((chosen: File, signal: AbortSignal) =>
    readInWorker(kind, chosen, options, signal),
  );

  useEffect(() => {
    if (!file) return;
    const abort = new AbortController();
    const settle = (result: Pick<Outcome<Data>, 'data' | 'refusal'>): void => {
      if (!abort.signal.aborted) setOutcome({ ...result, file, key });
    };
    start(file, abort.signal).then(
      (data) => settle({ data }),
      (error: unknown) => {
        if (!(error instanceof FileError) && !abort.signal.aborted) console.error(error);
        settle({ refusal: error instanceof FileError ? error.problem : 'failed' });
      },
    );
    return () => abort.abort();
  }, [file, key, start]);

  const own = outcome?.file === file ? outcome : null;
  return {
    file,
    choose,
    busy: file !== null && own?.key !== key,
    data: own?.data,
    refusal: own?.refusal,
    needsGrid: own?.refusal !== 'failed' && own?.refusal?.cause === 'grid_needed',
  };
}

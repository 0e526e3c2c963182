import { useEffect, useState } from 'react';
import { previewHistory, type HistoryRow } from '../../contract/results/history';
import type { ReplyOf } from '../../contract/toolkit';
import { useSend, type Query } from '../../runtime';

export type Tally = ReplyOf<typeof previewHistory>;

export const NO_TALLY: Tally = { count: 0, repeated: 0, differing: 0 };

export const addTallies = (a: Tally, b: Tally): Tally => ({
  count: a.count + b.count,
  repeated: a.repeated + b.repeated,
  differing: a.differing + b.differing,
});

interface Outcome {
  batches: HistoryRow[][];
  data?: Tally;
  error?: unknown;
}

/** Asks the server what importing the batches would add, and again whenever they change. */
export function useTally(client: string, batches: HistoryRow[][]): Query<Tally> {
  const send = useSend();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    async function count(): Promise<Tally> {
      let tally = NO_TALLY;
      for (const rows of batches) {
        if (isWanted) tally = addTallies(tally, await send(previewHistory, { client, rows }));
      }
      return tally;
    }
    count().then(
      (data) => isWanted && setOutcome({ batches, data }),
      (error: unknown) => isWanted && setOutcome({ batches, error }),
    );
    return () => void (isWanted = false);
  }, [send, client, batches, attempt]);

  function retry(): void {
    setOutcome(null);
    setAttempt(attempt + 1);
  }
  const current = outcome?.batches === batches ? outcome : null;
  return { data: current?.data, error: current?.error, retry };
}

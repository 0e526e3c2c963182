import { useEffect, useRef, useState } from 'react';
import { importHistory, type HistoryRow } from '../../contract/results/history';
import type { InputOf } from '../../contract/toolkit';
import { newId } from '../../domain/ids';
import { useSend } from '../../runtime';
import { valuesIn } from './batches';
import { addTallies, NO_TALLY, type Tally } from './use-tally';

type Details = Omit<InputOf<typeof importHistory>, 'rows' | 'importId'>;

export interface Sending {
  /** In values. It stays after a failure, until the rest has been sent. */
  progress: { done: number; total: number } | null;
  /** Null if the user left before the end. */
  send: (details: Details) => Promise<Tally | null>;
}

/** Sends the batches as one import. After a failure, sending again goes on from the batch that failed. */
export function useSending(batches: HistoryRow[][]): Sending {
  const sendOne = useSend();
  const [importId] = useState(newId);
  const [shown, setShown] = useState<{ batches: HistoryRow[][]; done: number } | null>(null);
  const reached = useRef({ batches, next: 0, tally: NO_TALLY });
  const isOpen = useRef(true);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function send(details: Details): Promise<Tally | null> {
    // Changed rows start from the top, and the server passes over what it has.
    if (reached.current.batches !== batches)
      reached.current = { batches, next: 0, tally: NO_TALLY };
    const state = reached.current;
    for (const rows of batches.slice(state.next)) {
      if (!isOpen.current) return null;
      setShown({ batches, done: valuesIn(batches.slice(0, state.next).flat()) });
      const reply = await sendOne(importHistory, { ...details, importId, rows });
      state.tally = addTallies(state.tally, reply);
      state.next++;
    }
    return state.tally;
  }

  const isCurrent = shown?.batches === batches;
  return {
    progress: isCurrent ? { done: shown.done, total: valuesIn(batches.flat()) } : null,
    send,
  };
}

import { useEffect, useRef, useState } from 'react';
import type { Call, InputOf, ReplyOf } from '../../contract/toolkit';
import { inBatches } from '../../domain/batches';
import { useSend } from '../../runtime';

interface Job<C extends Call, Item> {
  items: readonly Item[];
  size: number;
  /** Such neighbours go in one request, even if that makes it longer than `size`. */
  belongTogether?: (one: Item, next: Item) => boolean;
  inputOf: (batch: Item[]) => InputOf<C>;
  onReply?: (reply: ReplyOf<C>, batch: Item[]) => void;
}

export interface Sent {
  done: number;
  total: number;
}

export interface Batches {
  /** Null unless a job is under way. */
  progress: Sent | null;
  send: <C extends Call, Item>(call: C, job: Job<C, Item>) => Promise<void>;
  /** Whether the user has left. A request that was on its way then still ends. */
  hasLeft: () => boolean;
}

/** Sends a long list a request at a time. Leaving stops it, and what was sent by then stays. */
export function useBatches(): Batches {
  const sendOne = useSend();
  const [progress, setProgress] = useState<Batches['progress']>(null);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const send: Batches['send'] = async (call, { items, size, belongTogether, inputOf, onReply }) => {
    // Screens would reload after every batch. An empty one at the end has them do it once.
    const quiet: typeof call = { ...call, topics: [] };
    let done = 0;
    setProgress({ done, total: items.length });
    try {
      for (const batch of inBatches(items, size, belongTogether)) {
        if (!isShown.current) return;
        const reply = await sendOne(quiet, inputOf(batch));
        onReply?.(reply, batch);
        done += batch.length;
        setProgress({ done, total: items.length });
      }
    } finally {
      await sendOne(call, inputOf([])).catch(() => null);
      setProgress(null);
    }
  };
  return { progress, send, hasLeft: () => !isShown.current };
}

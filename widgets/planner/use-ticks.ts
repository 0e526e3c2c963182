import { useState } from 'react';
import type { Row } from './rows';

export interface Ticks {
  /** As they were when ticked, which is what a colleague's change is told from. */
  rows: Row[];
  has: (row: Row) => boolean;
  set: (rows: readonly Row[], isTicked: boolean) => void;
  /** Takes these rows in place of those that were ticked. */
  replace: (rows: readonly Row[]) => void;
}

/** The ticked areas. They stay ticked while the filters and the week change. */
export function useTicks(): Ticks {
  const [ticked, setTicked] = useState(new Map<string, Row>());
  return {
    rows: [...ticked.values()],
    has: ({ _id }) => ticked.has(_id),
    set(rows, isTicked) {
      const next = new Map(ticked);
      for (const row of rows) {
        if (!isTicked) next.delete(row._id);
        else if (!next.has(row._id)) next.set(row._id, row);
      }
      setTicked(next);
    },
    replace: (rows) => setTicked(new Map(rows.map((row) => [row._id, row]))),
  };
}

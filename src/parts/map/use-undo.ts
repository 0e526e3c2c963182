import { useState } from 'react';

export interface Undo<Value> {
  /** Changes in a row with one `group`, such as the steps of a drag, are undone together. */
  change: (value: Value, group?: string) => void;
  mayUndo: boolean;
  /** False when there was nothing to undo. */
  undo: () => boolean;
}

/** Remembers the earlier states of a value that its owner holds. */
export function useUndo<Value>(value: Value, onChange: (value: Value) => void): Undo<Value> {
  const [history, setHistory] = useState<{ earlier: Value[]; group?: string }>({ earlier: [] });
  const { earlier } = history;
  return {
    mayUndo: earlier.length > 0,
    change(next, group) {
      if (!group || group !== history.group) setHistory({ earlier: [...earlier, value], group });
      onChange(next);
    },
    undo() {
      const last = earlier.at(-1);
      if (last === undefined) return false;
      setHistory({ earlier: earlier.slice(0, -1) });
      onChange(last);
      return true;
    },
  };
}

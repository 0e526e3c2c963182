import { useMemo, useState } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { useAccess } from '../../src/runtime';

export interface OwnAreas {
  count: number;
  isOnly: boolean;
  onToggle: () => void;
}

/** The areas to show, and, when some are assigned to the user, the switch that leaves only those. */
export function useOwnAreas(all: Area[]): [shown: Area[], own: OwnAreas | undefined] {
  const userId = useAccess().account?.userId;
  const [isOnly, setIsOnly] = useState(false);
  const own = useMemo(() => all.filter(({ assignedTo }) => assignedTo === userId), [all, userId]);
  if (own.length === 0) return [all, undefined];
  return [isOnly ? own : all, { count: own.length, isOnly, onToggle: () => setIsOnly(!isOnly) }];
}

import { useContext, useMemo, useState } from 'react';
import { useLatest } from '../../ui/use-latest';
import { EditsContext } from '../edits';
import type { Intent, Navigation } from '../intents';
import { finished, pushed, replaced, START, type Trail } from './trail';

interface TrailOptions {
  first: Intent;
  /** A new one closes every screen that was opened under the old. */
  selectionKey: string;
  serves: (intent: Intent) => boolean;
  /** Whether the widget or its page takes this intent. Its identity must change when its answers do. */
  reaches: (intent: Intent) => boolean;
  /** Tells the page. False means that it has taken over. */
  announce: (intent: Intent) => boolean;
}

export interface Wayfinding {
  trail: Trail;
  navigation: Navigation;
  goBack: () => void;
  /** Set while leaving waits for the user to give up unsaved changes. */
  answer: ((leave: boolean) => void) | null;
}

/** Navigation where there are no URLs: screens open in place, over the one that asked. */
export function useTrail(options: TrailOptions): Wayfinding {
  const { first, selectionKey, serves, reaches, announce } = options;
  const [kept, setKept] = useState({ selectionKey, trail: START });
  const [guards] = useState(() => new Set<() => boolean>());
  const edits = useContext(EditsContext);
  const [waiting, setWaiting] = useState<Trail | null>(null);
  // The first screen keeps its key, so a map is not drawn again for another selection.
  const restart: Trail = [{ intent: null, key: kept.trail[0]?.key ?? 0 }];
  const trail = kept.selectionKey === selectionKey ? kept.trail : restart;
  if (kept.selectionKey !== selectionKey) setKept({ selectionKey, trail });
  const show = (next: Trail): void => setKept({ selectionKey, trail: next });

  function leaveFor(next: Trail): void {
    if ([...guards].some((isUnsaved) => isUnsaved())) setWaiting(next);
    else show(next);
  }

  const go: Navigation['go'] = useLatest((intent, { replace = false } = {}): void => {
    const isSameScreen = replace && (trail.at(-1)?.intent ?? first).to === intent.to;
    if (isSameScreen) return show(replaced(trail, intent, first));
    const mayGo = !reaches(intent) || announce(intent);
    if (mayGo && serves(intent))
      show(replace ? replaced(trail, intent, first) : pushed(trail, intent));
    else if (replace) show(finished(trail));
  });
  const goBack = useLatest(() => leaveFor(finished(trail)));

  const navigation = useMemo(
    (): Navigation => ({
      go,
      back: goBack,
      reaches,
      guard(isUnsaved) {
        guards.add(isUnsaved);
        const unwatch = edits.watch(isUnsaved);
        return () => {
          guards.delete(isUnsaved);
          unwatch();
        };
      },
    }),
    [edits, go, goBack, guards, reaches],
  );

  function answer(leave: boolean): void {
    if (leave && waiting) show(waiting);
    setWaiting(null);
  }
  return { trail, navigation, goBack, answer: waiting && answer };
}

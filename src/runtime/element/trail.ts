import type { Intent } from '../intents';

export interface Step {
  /** Null for the widget's first screen, as its attributes name it. */
  intent: Intent | null;
  /** A screen keeps its state for as long as its step keeps this. */
  key: number;
}

/** The screens that are open in a widget, the showing one last. It is never empty. */
export type Trail = readonly Step[];

export const START: Trail = [{ intent: null, key: 0 }];

const freshKey = (trail: Trail): number => Math.max(...trail.map(({ key }) => key)) + 1;

export function pushed(trail: Trail, intent: Intent): Trail {
  return [...trail, { intent, key: freshKey(trail) }];
}

/** Going on to the screen underneath, as a form does once it is saved, opens that one afresh. */
export function replaced(trail: Trail, intent: Intent, first: Intent): Trail {
  const [top, under] = trail.toReversed();
  if (under && (under.intent ?? first).to === intent.to)
    return [...trail.slice(0, -2), { intent, key: freshKey(trail) }];
  return [...trail.slice(0, -1), { intent, key: top?.key ?? 0 }];
}

/** Ends the showing screen. With none underneath, it starts again from what is now stored. */
export function finished(trail: Trail): Trail {
  return trail.length > 1 ? trail.slice(0, -1) : [{ intent: null, key: freshKey(trail) }];
}

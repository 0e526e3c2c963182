import { proxy } from 'valtio';

interface RouterState {
  /** The path and query of the screen that is showing. */
  url: string;
  /** Set while the user is being asked whether to leave unsaved changes. */
  leave: (() => void) | null;
}

export interface Router {
  state: RouterState;
  /** With `force`, the user has already agreed to leave. */
  open: (url: string, options?: { replace?: boolean; force?: boolean }) => void;
  /** Does something that abandons the screen, asking first if it has unsaved changes. */
  confirmLeaving: (leave: () => void) => void;
  /** Returns false when the previous page is not one of this app's. */
  back: () => boolean;
  guard: (isUnsaved: () => boolean, onAbandon?: () => unknown) => () => void;
  /** Answers the question about unsaved changes. */
  answer: (shouldLeave: boolean) => void;
}

const currentUrl = (): string => location.pathname + location.search;

/** Each history entry knows its depth, so that a refused Back or Forward can be undone. */
const currentDepth = (): number => (history.state as { depth?: number } | null)?.depth ?? 0;

export function createRouter(): Router {
  const state = proxy<RouterState>({ url: currentUrl(), leave: null });
  const guards = new Map<() => boolean, (() => unknown) | undefined>();
  const hasUnsaved = (): boolean => [...guards.keys()].some((isUnsaved) => isUnsaved());
  let depth = currentDepth();
  let hasConsent = false;

  function show(): void {
    depth = currentDepth();
    hasConsent = false;
    state.url = currentUrl();
  }

  function confirmLeaving(leave: () => void): void {
    if (hasUnsaved()) state.leave = leave;
    else leave();
  }

  addEventListener('popstate', () => {
    const steps = currentDepth() - depth;
    if (steps === 0) return;
    if (hasConsent || !hasUnsaved()) return show();
    history.go(-steps);
    state.leave = () => {
      hasConsent = true;
      history.go(steps);
    };
  });
  addEventListener('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });

  return {
    state,
    open(url, { replace = false, force = false } = {}) {
      if (url === currentUrl()) return;
      const move = (): void => {
        if (replace) history.replaceState({ depth }, '', url);
        else history.pushState({ depth: depth + 1 }, '', url);
        show();
      };
      if (force) move();
      else confirmLeaving(move);
    },
    confirmLeaving,
    back() {
      if (depth === 0) return false;
      // History moves later, by when a form that has just saved no longer knows that it was saving.
      hasConsent = !hasUnsaved();
      history.back();
      return true;
    },
    guard(isUnsaved, onAbandon) {
      guards.set(isUnsaved, onAbandon);
      return () => guards.delete(isUnsaved);
    },
    answer(shouldLeave) {
      const { leave } = state;
      state.leave = null;
      if (!shouldLeave) return;
      for (const [isUnsaved, onAbandon] of guards) if (isUnsaved()) onAbandon?.();
      leave?.();
    },
  };
}

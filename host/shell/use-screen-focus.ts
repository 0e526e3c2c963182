import { useEffect, useRef, type RefObject } from 'react';

/** Keeps Tab going on from the screen, where it would otherwise start again at the top of the menu. */
export function useScreenFocus(screenKey: string): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);

  useEffect(() => {
    const screen = ref.current;
    if (!screen || screen.contains(document.activeElement)) return;
    screen.toggleAttribute('data-arrived', true);
    screen.addEventListener('blur', () => screen.removeAttribute('data-arrived'), { once: true });
    screen.focus();
  }, [screenKey]);

  // Dialogs and action bars come last, so nothing follows one that has gone with the focus in it.
  useEffect(() => {
    let wasAtEnd = false;
    function note({ target }: FocusEvent): void {
      wasAtEnd = target instanceof Element && target.closest('dialog, .action-bar') !== null;
    }
    function resume({ key }: KeyboardEvent): void {
      if (key === 'Tab' && wasAtEnd && document.activeElement === document.body)
        ref.current?.focus();
    }
    const listening = new AbortController();
    addEventListener('focusin', note, { signal: listening.signal });
    addEventListener('keydown', resume, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return ref;
}

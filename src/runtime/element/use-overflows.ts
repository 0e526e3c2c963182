import { useLayoutEffect, type RefObject } from 'react';

/**
 * Marks a box with `data-overflows` while its content is taller than it, so that it scrolls only
 * then. A sticky bar follows the nearest box that may scroll, which must otherwise be the page.
 */
export function useOverflows(ref: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const parts = (): HTMLElement[] => [...box.children] as HTMLElement[];
    let frame = 0;
    function mark(): void {
      // A hidden box has no height to judge by, and keeps its mark for when it comes back.
      if (!box?.clientHeight) return;
      const content = parts().reduce((sum, part) => sum + part.offsetHeight, 0);
      box.toggleAttribute('data-overflows', content > box.clientHeight + 1);
    }
    // A scroll bar changes the sizes, which an observer may not do within its own callback.
    const sizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(mark);
    });
    function observeAll(): void {
      sizes.disconnect();
      for (const element of [box, ...parts()]) if (element) sizes.observe(element);
    }
    const swaps = new MutationObserver(observeAll);
    swaps.observe(box, { childList: true });
    observeAll();
    return () => {
      cancelAnimationFrame(frame);
      sizes.disconnect();
      swaps.disconnect();
    };
  }, [ref]);
}

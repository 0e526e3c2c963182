import { useLayoutEffect, useRef, type MouseEvent, type RefObject } from 'react';

/** Where the user was: the control that they pressed, and how far each box around it was scrolled. */
interface Place {
  control: HTMLElement | undefined;
  scrolls: [box: Element, top: number][];
}

/** Opens a screen at its top, and returns to the place that it was opened from. Give it each click. */
export function usePlaces(
  frame: RefObject<HTMLElement | null>,
  depth: number,
): (click: MouseEvent) => void {
  const places = useRef<Place[]>([]);
  const lastDepth = useRef(depth);

  useLayoutEffect(() => {
    if (depth === lastDepth.current) return;
    const place = depth < lastDepth.current ? places.current[depth] : undefined;
    lastDepth.current = depth;
    // The control that was pressed is gone, and would take the focus out of the element with it.
    frame.current?.focus({ preventScroll: true });
    if (place?.control?.isConnected) {
      place.control.focus({ preventScroll: true });
      for (const [box, top] of place.scrolls) box.scrollTo({ top, behavior: 'instant' });
    } else frame.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [depth, frame]);

  return ({ nativeEvent }) => {
    const path = nativeEvent.composedPath().filter((node) => node instanceof HTMLElement);
    places.current[depth] = {
      control: path.find((element) => element.matches('button, a')),
      scrolls: path.map((box) => [box, box.scrollTop]),
    };
  };
}

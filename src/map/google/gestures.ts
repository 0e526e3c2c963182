import type { Pixel } from '../../domain/geometry/mercator';

interface Gestures {
  onTap: () => void;
  /** Called all through a drag, with the way from its start. */
  onDrag: (by: Pixel) => void;
  onDragEnd: () => void;
}

/** A finger that moves less than this is tapping. */
const SLOP_PX = 3;

/** Tells taps from drags on an element, for mouse, touch and keyboard alike. */
export function watchGestures(element: HTMLElement, { onTap, onDrag, onDragEnd }: Gestures): void {
  let start: Pixel | null = null;
  let hasDragged = false;

  element.addEventListener('pointerdown', ({ pointerId, clientX, clientY, button }) => {
    if (button !== 0) return;
    start = { x: clientX, y: clientY };
    hasDragged = false;
    element.setPointerCapture(pointerId);
  });
  element.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (!start) return;
    const by = { x: clientX - start.x, y: clientY - start.y };
    hasDragged ||= Math.hypot(by.x, by.y) > SLOP_PX;
    if (hasDragged) onDrag(by);
  });
  element.addEventListener('lostpointercapture', () => {
    start = null;
    onDragEnd();
  });
  element.addEventListener('click', () => {
    if (!hasDragged) onTap();
    hasDragged = false;
  });
  element.addEventListener('keydown', ({ key }) => key === 'Enter' && onTap());
}

import type { Pixel } from '../domain/geometry/mercator';
import type { Marker } from './surface';

/** Fills in a marker's element, the same for every provider. */
export function dressMarker(element: HTMLElement, { kind, text = '' }: Marker): void {
  element.className = `marker marker-${kind}`;
  element.textContent = text;
}

const ARROWS: Record<string, Pixel> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const STEP_PX = 4;
const LONG_STEP_PX = 20;

/** Dragging for the keyboard: an arrow key moves the focused marker a step, and not the map. */
export function watchArrowKeys(anchor: HTMLElement, onMove: (by: Pixel) => void): void {
  anchor.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const step = event.shiftKey ? LONG_STEP_PX : STEP_PX;
    onMove({ x: arrow.x * step, y: arrow.y * step });
  });
}

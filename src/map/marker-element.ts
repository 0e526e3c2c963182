import type { Marker } from './surface';

/** Fills in a marker's element, the same for every provider. */
export function dressMarker(element: HTMLElement, { kind, text = '' }: Marker): void {
  element.className = `marker marker-${kind}`;
  element.textContent = text;
}

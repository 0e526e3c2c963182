import type { PointerEvent } from 'react';

/**
 * For a press on a map inside a scrolling page. The map would take the focus and so scroll itself
 * into view, moving another place under the finger before it lifts.
 */
export function holdStill({ currentTarget }: PointerEvent): void {
  currentTarget.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
}

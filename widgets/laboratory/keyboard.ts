import type { KeyboardEvent } from 'react';

const STEPS: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

/**
 * Makes a form behave as a spreadsheet does. Enter and the arrows move along the inputs that share
 * a `data-column`, or else to the neighbouring input, and Ctrl+Enter saves.
 */
export function moveByKey(event: KeyboardEvent<HTMLElement>, save: () => void): void {
  const { key, target, currentTarget } = event;
  // React also passes on the keys of a dialog that was opened from the form.
  if (!currentTarget.contains(target as Node)) return;
  if (key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    return save();
  }
  const step = key === 'Enter' && event.shiftKey ? -1 : STEPS[key];
  if (!step || !(target instanceof HTMLInputElement) || target.type !== 'text') return;
  event.preventDefault();

  const inputs = [...currentTarget.querySelectorAll<HTMLInputElement>('input.control:enabled')];
  const { column } = target.dataset;
  const inColumn = inputs.filter((input) => column && input.dataset.column === column);
  const next = inColumn[inColumn.indexOf(target) + step] ?? inputs[inputs.indexOf(target) + step];
  next?.focus();
  next?.select();
}

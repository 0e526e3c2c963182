import type { Applied } from '../domain/applications';
import { DOSE_UNITS } from '../domain/proposals';
import type { Format } from './format';
import { doseIn } from './measures';

/** A product with its dose, such as `Tricho 12, 2 L/Ha`. Empty when no product is named. */
export function describeApplied(format: Format, applied: Applied | undefined): string {
  if (!applied?.dose || !applied.composition) return applied?.product ?? '';
  return `${applied.product}, ${doseIn(format, applied.dose, DOSE_UNITS[applied.composition])}`;
}

/** The same, followed by its logbook entry's words. */
export function describeApplication(
  format: Format,
  application: Applied & { description: string },
): string {
  return [describeApplied(format, application), application.description].filter(Boolean).join('. ');
}

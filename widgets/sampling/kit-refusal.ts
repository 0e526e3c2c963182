import { parseKitCode } from '../../src/domain/kits';
import { reasonOf } from '../../src/runtime';

/** A code that the server would not take. It stays marked until another is entered. */
export interface KitRefusal {
  code: string | null;
  reason: 'kit_used' | 'kit_invalid';
}

/** The refusal that a failure to claim a kit stands for, if the kit was its cause. */
export function kitRefusalOf(error: unknown, typed: string): KitRefusal | undefined {
  const reason = reasonOf(error);
  const isKit = reason === 'kit_used' || reason === 'kit_invalid';
  return isKit ? { code: parseKitCode(typed), reason } : undefined;
}

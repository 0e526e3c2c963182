import { parseKitCode } from '../../src/domain/kits';
import { reasonOf } from '../../src/runtime';
import type { KitRefusal } from './draft';

/** The refusal that a failure to claim a kit stands for, if the kit was its cause. */
export function kitRefusalOf(error: unknown, typed: string): KitRefusal | undefined {
  const reason = reasonOf(error);
  const isKit = reason === 'kit_used' || reason === 'kit_invalid';
  return isKit ? { code: parseKitCode(typed), reason } : undefined;
}

import type { TranslatorOf } from '../catalogue';
import { crops } from '.';

export type CropKey = keyof typeof crops.english;

export const CROP_KEYS = Object.keys(crops.english) as CropKey[];

function isCropKey(key: string): key is CropKey {
  return Object.hasOwn(crops.english, key);
}

/** A crop that is not in the catalogue shows as it was written. */
export function cropName(translate: TranslatorOf<typeof crops>, key: string): string {
  return isCropKey(key) ? translate(key) : key;
}

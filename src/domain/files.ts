import { isId } from './ids';

export const MAX_UPLOAD_BYTES = 15 * 1024 * 1024;
export const PHOTO_MAX_SIDE = 800;
export const PHOTO_QUALITY = 0.6;

/** The permanent reference to a stored file: what the wire calls `urlImg`. It grants no access. */
export function fileReference(id: string): string {
  return `files/${id}`;
}

/** The file's id, from its reference or from a signed link to it. */
export function fileIdOf(reference: string): string | null {
  const id = /(?:^|\/)files\/([^/?]+)(?:\?.*)?$/.exec(reference)?.[1];
  return isId(id) ? id.toLowerCase() : null;
}

import { safeFileName } from '../../../domain/file-names';

/** A `Content-Disposition` with the name in UTF-8, and in ASCII for programs that read only that (RFC 6266). */
export function dispositionOf(kind: 'inline' | 'attachment', filename: string): string {
  const name = safeFileName(filename);
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w.-]/gu, '_');
  const header = `${kind}; filename="${plain}"`;
  if (plain === name) return header;
  const encoded = encodeURIComponent(name).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `${header}; filename*=UTF-8''${encoded}`;
}

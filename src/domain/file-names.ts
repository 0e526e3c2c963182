/** With an extension and a browser's " (1)", it fits the 255 bytes that file systems allow. */
const MAX_STEM_BYTES = 200;

/** What some file system refuses, and what would reorder the name on screen to hide its extension. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

/** A file's name that any system can save, in whatever script it is written. */
export function safeFileName(name: string): string {
  const clean = name.normalize('NFC').replace(UNSAFE, '_');
  const extension = /\.\w{1,8}$/.exec(clean)?.[0] ?? '';
  const stem = clean.slice(0, clean.length - extension.length);
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MAX_STEM_BYTES));
  return stem.slice(0, read) + extension;
}

/** Names as part of a file's name, in lower case with dashes. Only Latin letters lose their accents. */
export function slugOf(...names: string[]): string {
  const words = names
    .join(' ')
    .normalize('NFD')
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return words?.join('-') ?? '';
}

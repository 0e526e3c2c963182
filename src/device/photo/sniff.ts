export type PhotoFormat = 'jpeg' | 'png' | 'webp' | 'heic';

/** A photo's format by its first bytes. Phones often give HEIC a `.jpg` name, or no type at all. */
export async function sniff(file: Blob): Promise<PhotoFormat | null> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 64).arrayBuffer()));
  if (head.startsWith('\xff\xd8\xff')) return 'jpeg';
  if (head.startsWith('\x89PNG')) return 'png';
  if (/^RIFF.{4}WEBP/s.test(head)) return 'webp';
  return /^.{4}ftyp.*(hei[cxms]|hev[cx])/s.test(head) ? 'heic' : null;
}

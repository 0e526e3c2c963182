import { sniff } from './sniff';

/** The photo in a form that every browser decodes, with its true type. It rejects any other file. */
export async function decodable(file: Blob): Promise<Blob> {
  const format = await sniff(file);
  if (!format) throw new Error('Not a photo');
  if (format !== 'heic') return new Blob([file], { type: `image/${format}` });
  return (await import('./heic')).heicToJpeg(file);
}

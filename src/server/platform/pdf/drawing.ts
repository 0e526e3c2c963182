import type { ReportOptions } from './document';

/** JPEGs, by their file's reference. */
export type Pictures = ReadonlyMap<string, Buffer>;

/** JSON that is known to hold a `Value`. */
export type JsonOf<Value> = string & { holds?: Value };

export interface Sheet<Content> {
  content: Content;
  options: ReportOptions;
}

/**
 * Makes a job of a function that draws a PDF. The function gets nothing but JSON and pictures, so
 * equal ones give an equal PDF, and the PDF can be remembered by them.
 */
export function drawing<Content>(
  draw: (content: Content, options: ReportOptions, pictures: Pictures) => Promise<Buffer>,
): (
  json: JsonOf<Sheet<Content>>,
  pictures: ReadonlyMap<string, Uint8Array>,
) => Promise<Uint8Array> {
  return (json, pictures) => {
    const { content, options } = JSON.parse(json) as Sheet<Content>;
    const buffers = [...pictures].map(([name, bytes]) => [name, Buffer.from(bytes)] as const);
    return draw(content, options, new Map(buffers));
  };
}

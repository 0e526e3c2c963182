import { checkFileSize, FileError } from '../domain/imports';
import { parseJson } from './json';
import { decodeText } from './text';

export interface Shapefile {
  kind: 'shapefile';
  shp: Uint8Array;
  dbf?: Uint8Array;
  prj?: Uint8Array;
  cpg?: Uint8Array;
}

/** One thing that a file holds. An archive may hold several. */
export type Content =
  | Shapefile
  | { kind: 'workbook'; bytes: Uint8Array }
  | { kind: 'xml'; root: string; text: string }
  | { kind: 'json'; value: unknown }
  | { kind: 'text'; name: string; text: string };

const ZIP = [0x50, 0x4b];
const SHAPEFILE = [0x00, 0x00, 0x27, 0x0a];
/** Excel 97 to 2003, and any workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
/** What marks an archive as XLSX, XLSB or ODS. */
const WORKBOOK_PARTS = ['xl/workbook.xml', 'xl/workbook.bin', 'content.xml'];

const XML_ROOT =
  /^\s*(?:(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>]*>)\s*)*<(?:\w+:)?([a-z][\w.-]*)/i;
const JSON_START = /^\s*(?:(?:\/\/.*\n|\/\*[^]*?\*\/)\s*)*(\{|\[\s*[{\]])/;

const opensWith = (bytes: Uint8Array, magic: number[]): boolean =>
  magic.every((byte, at) => bytes[at] === byte);

const isZip = (bytes: Uint8Array): boolean => opensWith(bytes, ZIP) && (bytes[2] ?? 9) < 9;

function textContent(bytes: Uint8Array, name: string): Content[] {
  const text = decodeText(bytes);
  if (text.slice(0, 200).includes('\0')) return [];
  const start = text.slice(0, 20_000);
  const root = XML_ROOT.exec(start)?.[1]?.toLowerCase();
  if (root) return [{ kind: 'xml', root, text }];
  return [
    JSON_START.test(start)
      ? { kind: 'json', value: parseJson(text) }
      : { kind: 'text', name, text },
  ];
}

async function archiveContents(bytes: Uint8Array): Promise<Content[]> {
  const entries = await (await import('./zip')).unzip(bytes);
  if (WORKBOOK_PARTS.some((path) => entries.has(path))) return [{ kind: 'workbook', bytes }];
  const contents: Content[] = [];
  const hasShapefiles = [...entries.keys()].some((path) => path.endsWith('.shp'));
  for (const [path, read] of entries) {
    if (!hasShapefiles) contents.push(...textContent(await read(), path));
    if (!path.endsWith('.shp')) continue;
    const [dbf, prj, cpg] = await Promise.all(
      ['dbf', 'prj', 'cpg'].map((ending) => entries.get(path.slice(0, -3) + ending)?.()),
    );
    contents.push({ kind: 'shapefile', shp: await read(), dbf, prj, cpg });
  }
  return contents;
}

/** What a file holds, going by its bytes. Its name is never looked at. */
export async function contentsOf(bytes: Uint8Array): Promise<Content[]> {
  checkFileSize(bytes.length);
  if (opensWith(bytes, COMPOUND_FILE)) return [{ kind: 'workbook', bytes }];
  if (opensWith(bytes, SHAPEFILE)) return [{ kind: 'shapefile', shp: bytes }];
  const contents = isZip(bytes) ? await archiveContents(bytes) : textContent(bytes, '');
  const [first] = contents;
  if (!first) throw new FileError({ cause: 'unknown_format' });
  if (contents.length === 1 && first.kind === 'text' && first.text.trim() === '') {
    throw new FileError({ cause: 'empty_file' });
  }
  return contents;
}

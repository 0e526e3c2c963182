import { checkFileSize, FileError } from '../domain/imports';
import { parseJson } from './json';
import { otherFormatOf } from './other-formats';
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
  | { kind: 'geopackage'; bytes: Uint8Array }
  | { kind: 'workbook'; bytes: Uint8Array }
  | { kind: 'xml'; root: string; text: string }
  | { kind: 'json'; value: unknown }
  | { kind: 'text'; name: string; text: string };

const ZIP = [0x50, 0x4b];
const SHAPEFILE = [0x00, 0x00, 0x27, 0x0a];
const SQLITE = [...new TextEncoder().encode('SQLite format 3')];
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

/** What has been met so far in one file, through all of its archives. */
interface Search {
  unzippedBytes: number;
  otherFormat?: string;
}

/** Land registries hand out a zip of zips, which people then zip again. */
const MAX_DEPTH = 3;
/** What is still read when it lies beside a shapefile, whose other neighbours only describe it. */
const OWN_LAYER = /\.(zip|gpkg)$/;

async function archiveContents(
  bytes: Uint8Array,
  search: Search,
  depth: number,
): Promise<Content[]> {
  if (depth > MAX_DEPTH) throw new FileError({ cause: 'nested_archive' });
  const entries = await (await import('./zip')).unzip(bytes, search);
  if (WORKBOOK_PARTS.some((path) => entries.has(path))) return [{ kind: 'workbook', bytes }];
  const contents: Content[] = [];
  const hasShapefiles = [...entries.keys()].some((path) => path.endsWith('.shp'));
  for (const [path, read] of entries) {
    if (path.endsWith('.shp')) {
      const [dbf, prj, cpg] = await Promise.all(
        ['dbf', 'prj', 'cpg'].map((ending) => entries.get(path.slice(0, -3) + ending)?.()),
      );
      contents.push({ kind: 'shapefile', shp: await read(), dbf, prj, cpg });
    } else if (!hasShapefiles || OWN_LAYER.test(path)) {
      contents.push(...(await contentsIn(await read(), path, search, depth)));
    }
  }
  return contents;
}

async function contentsIn(
  bytes: Uint8Array,
  name: string,
  search: Search,
  depth: number,
): Promise<Content[]> {
  if (opensWith(bytes, COMPOUND_FILE) && depth === 0) return [{ kind: 'workbook', bytes }];
  if (opensWith(bytes, SHAPEFILE) && depth === 0) return [{ kind: 'shapefile', shp: bytes }];
  if (opensWith(bytes, SQLITE)) return [{ kind: 'geopackage', bytes }];
  if (isZip(bytes)) return archiveContents(bytes, search, depth + 1);
  const otherFormat = otherFormatOf(bytes);
  search.otherFormat ??= otherFormat;
  return otherFormat ? [] : textContent(bytes, name);
}

/** Whether it could be one of the lesser files that another format keeps in its archive. */
function isSidecar(content: Content): boolean {
  if (content.kind === 'xml') return !['kml', 'gpx', 'modusresult'].includes(content.root);
  return content.kind === 'text' && !/\.(csv|tsv|txt)$/.test(content.name);
}

/** What a file holds, going by its bytes. Its name is never looked at. */
export async function contentsOf(bytes: Uint8Array): Promise<Content[]> {
  checkFileSize(bytes.length);
  const search: Search = { unzippedBytes: 0 };
  const contents = await contentsIn(bytes, '', search, 0);
  if (search.otherFormat && contents.every(isSidecar)) {
    throw new FileError({ cause: 'other_format', value: search.otherFormat });
  }
  const [first] = contents;
  if (!first) throw new FileError({ cause: 'unknown_format' });
  if (contents.length === 1 && first.kind === 'text' && first.text.trim() === '') {
    throw new FileError({ cause: 'empty_file' });
  }
  return contents;
}

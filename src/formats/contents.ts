import { checkFileSize, FileError } from '../domain/imports';
import { parseJson } from './json';
import { decodeText } from './text';
import { unzip, type Entries } from './zip';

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
  | { kind: 'workbook'; entries: Entries }
  | { kind: 'xml'; root: string; text: string }
  | { kind: 'json'; value: unknown }
  | { kind: 'text'; name: string; text: string };

const ZIP = [0x50, 0x4b];
const SHAPEFILE = [0x00, 0x00, 0x27, 0x0a];
/** Excel 97 to 2003, and any workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const XML_ROOT =
  /^\s*(?:(?:<\?[^]*?\?>|<!--[^]*?-->|<!DOCTYPE[^>]*>)\s*)*<(?:\w+:)?([a-z][\w.-]*)/i;
const JSON_START = /^\s*(?:(?:\/\/.*\n|\/\*[^]*?\*\/)\s*)*(\{|\[\s*[{\]])/;

const opensWith = (bytes: Uint8Array, magic: number[]): boolean =>
  magic.every((byte, at) => bytes[at] === byte);

const isZip = (bytes: Uint8Array): boolean => opensWith(bytes, ZIP) && (bytes[2] ?? 9) < 9;

function textContent(bytes: Uint8Array, name: string): Content[] {
  const text = decodeText(bytes);
  if (text === null) return [];
  const start = text.slice(0, 20_000);
  const root = XML_ROOT.exec(start)?.[1]?.toLowerCase();
  if (root) return [{ kind: 'xml', root, text }];
  return [
    JSON_START.test(start)
      ? { kind: 'json', value: parseJson(text) }
      : { kind: 'text', name, text },
  ];
}

function archiveContents(entries: Entries): Content[] {
  if (entries.has('xl/workbook.xml')) return [{ kind: 'workbook', entries }];
  const shapefiles = [...entries].flatMap(([path, shp]): Shapefile[] => {
    if (!path.endsWith('.shp')) return [];
    const beside = (ending: string): Uint8Array | undefined =>
      entries.get(path.slice(0, -3) + ending);
    return [{ kind: 'shapefile', shp, dbf: beside('dbf'), prj: beside('prj'), cpg: beside('cpg') }];
  });
  if (shapefiles.length > 0) return shapefiles;
  return [...entries].flatMap(([path, bytes]) => textContent(bytes, path));
}

/** What a file holds, going by its bytes. Its name is never looked at. */
export function contentsOf(bytes: Uint8Array): Content[] {
  checkFileSize(bytes.length);
  if (opensWith(bytes, COMPOUND_FILE)) throw new FileError({ cause: 'old_workbook' });
  if (opensWith(bytes, SHAPEFILE)) return [{ kind: 'shapefile', shp: bytes }];
  const contents = isZip(bytes) ? archiveContents(unzip(bytes)) : textContent(bytes, '');
  const [first] = contents;
  if (!first) throw new FileError({ cause: 'unknown_format' });
  if (contents.length === 1 && first.kind === 'text' && first.text.trim() === '') {
    throw new FileError({ cause: 'empty_file' });
  }
  return contents;
}

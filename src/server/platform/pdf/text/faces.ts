/** The fonts of a PDF. Each file is read when a character first needs it. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font as Typeface } from 'fontkit';

/** PDF's built-in fonts lack ≥, subscripts and most accents. */
const DEJAVU = {
  regular: 'DejaVuSansCondensed',
  bold: 'DejaVuSansCondensed-Bold',
  italic: 'DejaVuSansCondensed-Oblique',
};
export type Font = keyof typeof DEJAVU;
export const FONTS = Object.keys(DEJAVU) as Font[];

/** For what DejaVu lacks. Each package cuts its font into files, and lists the characters of each. */
const NOTO = [
  'noto-sans-arabic',
  'noto-sans-thai',
  'noto-sans-devanagari',
  'noto-sans-bengali',
  'noto-sans-tamil',
  'noto-emoji',
  'noto-sans-sc',
  'noto-sans-kr',
];

export interface Face {
  name: string;
  path: string;
  /** The named weight of a variable font. */
  instance?: string;
}

interface Slice extends Face {
  ranges: [first: number, last: number][];
}

const { resolve } = createRequire(import.meta.url);
const typefaces = new Map<string, Typeface>();
let slices: Slice[] | undefined;

const OWN = Object.fromEntries(
  FONTS.map((name) => [name, { name, path: resolve(`dejavu-fonts-ttf/ttf/${DEJAVU[name]}.ttf`) }]),
) as Record<Font, Face>;

export function ownFace(font: Font): Face {
  return OWN[font];
}

function rangeOf(text: string): Slice['ranges'][number] {
  const [first = '', last = first] = text.slice('U+'.length).split('-');
  return [parseInt(first, 16), parseInt(last, 16)];
}

function slicesOf(family: string): Slice[] {
  const folder = `@fontsource-variable/${family}`;
  const listing = readFileSync(resolve(`${folder}/unicode.json`), 'utf8');
  return Object.entries(JSON.parse(listing) as Record<string, string>).map(([subset, ranges]) => {
    const name = `${family}-${subset.replace(/[[\]]/g, '')}`;
    const path = resolve(`${folder}/files/${name}-wght-normal.woff2`);
    return { name, path, instance: 'Regular', ranges: ranges.split(',').map(rangeOf) };
  });
}

/** Whether a face has every character of a text, apart from those that are never drawn. */
export function covers({ path }: Face, text: string): boolean {
  const typeface = typefaces.get(path) ?? (create(readFileSync(path)) as Typeface);
  typefaces.set(path, typeface);
  return codePointsOf(text).every((point) => typeface.hasGlyphForCodePoint(point));
}

function codePointsOf(text: string): number[] {
  const drawn = text.replace(/[\n\p{Default_Ignorable_Code_Point}]/gu, '');
  return Array.from(drawn, (character) => character.codePointAt(0) ?? 0);
}

function notoFace(cluster: string): Face | undefined {
  const [first = 0] = codePointsOf(cluster);
  slices ??= NOTO.flatMap(slicesOf);
  return slices.find(
    (slice) =>
      slice.ranges.some(([from, to]) => from <= first && first <= to) && covers(slice, cluster),
  );
}

/** DejaVu has only some of these, and a word's letters join only within one face. */
export const NOTO_FIRST = /[\p{Script_Extensions=Arabic}\p{Emoji_Presentation}]/u;

/** The face for a character and its marks, in text that is set in `font`. Undefined if there is none. */
export function faceOf(cluster: string, font: Font): Face | undefined {
  const own = [OWN[font], OWN.regular].find((face) => covers(face, cluster));
  return own && !NOTO_FIRST.test(cluster) ? own : (notoFace(cluster) ?? own);
}

import type { Valuation } from '../../../contract/results/valuation';
import { ASSAY_KINDS } from '../../../domain/results';
import { AIA_TYPES, platesOf, withoutControls } from '../../../domain/valuation';
import { heading, needRoom, paragraph } from '../../platform/pdf/blocks';
import { INK, MARGIN, pen, WIDTH, type Pdf } from '../../platform/pdf/document';
import type { Pictures } from '../../platform/pdf/drawing';
import { CHART_HEIGHT, drawAiaChart } from './aia-chart';
import type { Wording } from './wording';

interface Tile {
  name: string;
  /** Null keeps the photo's place. A tile that is only a caption has none. */
  image?: string | null;
  lines: string[];
  /** Draws a bar across this fraction of the tile. */
  bar?: number;
}

const COLUMNS = 3;
const PHOTO = 52;
const GAP = 8;
const TILE_WIDTH = WIDTH / COLUMNS;

function drawTile(pdf: Pdf, pictures: Pictures, tile: Tile, x: number, y: number): number {
  const picture = tile.image && pictures.get(tile.image);
  if (picture) pdf.image(picture, x, y, { width: PHOTO, height: PHOTO });
  else if (tile.image !== undefined) pdf.roundedRect(x, y, PHOTO, PHOTO, 4).fill(INK.wash);
  const left = tile.image === undefined ? x : x + PHOTO + GAP;
  const text = { width: x + TILE_WIDTH - GAP - left };
  pen(pdf, 'bold', 8.5).text(tile.name, left, y, text);
  pen(pdf, 'regular', 8, INK.muted);
  for (const line of tile.lines.filter(Boolean)) pdf.text(line, left, pdf.y + 1, text);
  if (tile.bar !== undefined) {
    pdf.rect(left, pdf.y + 3, text.width, 4).fill(INK.wash);
    pdf.rect(left, pdf.y + 3, text.width * tile.bar, 4).fill(INK.brand);
  }
  return Math.max(pdf.y + 7, y + PHOTO);
}

/** A generous guess, which is enough to keep a row on one page without laying it out twice. */
function roomFor({ name, image, lines }: Tile): number {
  const perLine = image === undefined ? 28 : 16;
  return Math.max(PHOTO, 11 * (lines.length + 1 + (name + lines.join('')).length / perLine));
}

/** A ruled band: what is tested in the first column, and its plates in the others. */
function drawBand(pdf: Pdf, pictures: Pictures, lead: Tile, tiles: Tile[]): void {
  for (let start = 0; start === 0 || start < tiles.length; start += COLUMNS - 1) {
    const row = [start === 0 ? lead : null, ...tiles.slice(start, start + COLUMNS - 1)];
    needRoom(pdf, Math.max(...row.map((tile) => (tile ? roomFor(tile) : 0))) + GAP);
    const top = pdf.y + GAP / 2;
    const bottoms = row.map((tile, column) =>
      tile ? drawTile(pdf, pictures, tile, MARGIN + column * TILE_WIDTH, top) : top,
    );
    pdf.y = Math.max(...bottoms);
  }
  pdf.y += GAP / 2;
  pdf.rect(MARGIN, pdf.y, WIDTH, 0.5).fill(INK.line);
}

function opening(pdf: Pdf, title: string, note: string, room: number): void {
  needRoom(pdf, room + 60);
  heading(pdf, title);
  paragraph(pdf, note, { muted: true });
}

function drawAia(pdf: Pdf, wording: Wording, valuation: Valuation): void {
  const { v } = wording;
  const all = withoutControls(valuation.biostimulationTests.AIA);
  const charts = AIA_TYPES.map((kind) => ({
    kind,
    curves: all.filter(({ mo }) => mo === kind),
  })).filter(({ curves }) => curves.length > 0);
  if (charts.length === 0) return;
  const keyHeight = Math.max(...charts.map(({ curves }) => 24 * curves.length));
  opening(pdf, v('aia'), v('aiaNote'), CHART_HEIGHT + Math.min(keyHeight, 300));

  // Long keys may run on to another page, which only charts set one under the other can follow.
  const isPaired = charts.length === 2 && keyHeight <= 100;
  const width = isPaired ? WIDTH / 2 - GAP : WIDTH;
  const top = pdf.y;
  const bottoms = charts.map(({ kind, curves }, index) => {
    if (isPaired) pdf.y = top;
    else needRoom(pdf, CHART_HEIGHT + 30);
    const place = { x: MARGIN + (isPaired ? index * (WIDTH - width) : 0), y: pdf.y + 4, width };
    drawAiaChart(pdf, wording, place, `${v(`types.${kind}`)}, ppm`, curves);
    return pdf.y;
  });
  if (isPaired) pdf.y = Math.max(...bottoms);
}

/** One sample's valuation, without its negative controls. */
export function drawValuation(
  pdf: Pdf,
  wording: Wording,
  pictures: Pictures,
  valuation: Valuation,
): void {
  const { t, v, format, phrases } = wording;
  if (valuation.comment) {
    heading(pdf, t('comment'));
    paragraph(pdf, valuation.comment);
  }
  if (valuation.regionalized.length > 0) opening(pdf, v('isolates'), v('isolatesNote'), PHOTO);
  for (const { name, image, confrontations } of valuation.regionalized) {
    const duels = confrontations.map(({ percentage, bioControl, ...duel }) => ({
      ...duel,
      lines: [
        percentage === null ? '' : phrases.inhibition(percentage),
        phrases.bioControl(bioControl),
      ],
      bar: percentage === null ? undefined : Math.max(0, percentage) / 100,
    }));
    drawBand(pdf, pictures, { name, image, lines: [v('isolate')] }, duels);
  }

  const tests = ASSAY_KINDS.map((kind) => ({
    kind,
    plates: withoutControls(platesOf(valuation, kind)),
  })).filter(({ plates }) => plates.length > 0);
  if (tests.length > 0) opening(pdf, v('plateTests'), v('indexNote'), PHOTO);
  for (const { kind, plates } of tests) {
    const tiles = plates.map(({ name, img: image, solubilization: value }) => ({
      name,
      image,
      lines: value === null ? [] : [v('indexOf', { value: format.number(value) })],
    }));
    drawBand(pdf, pictures, { name: v(`assay.${kind}`), lines: [v(`assayNote.${kind}`)] }, tiles);
  }
  drawAia(pdf, wording, valuation);
}

import type { Valuation } from '../../../contract/valuation';
import { ASSAY_KINDS } from '../../../domain/results';
import { AIA_TYPES, platesOf, withoutControls } from '../../../domain/valuation';
import { heading, needRoom, paragraph } from '../blocks';
import { INK, MARGIN, WIDTH, type Pdf } from '../document';
import { CHART_HEIGHT, drawAiaChart } from './aia-chart';
import type { Pictures } from './pictures';
import type { Wording } from './wording';

interface Tile {
  name: string;
  image: string | null;
  lines: string[];
  /** Draws a bar across this fraction of the tile. */
  bar?: number;
}

const COLUMNS = 3;
const PHOTO = 52;
const GAP = 8;
const TEXT = { width: WIDTH / COLUMNS - PHOTO - 2 * GAP };

function drawTile(pdf: Pdf, pictures: Pictures, tile: Tile, x: number, y: number): number {
  const picture = tile.image && pictures.get(tile.image);
  if (picture) pdf.image(picture, x, y, { width: PHOTO, height: PHOTO });
  else pdf.roundedRect(x, y, PHOTO, PHOTO, 4).fill(INK.wash);
  const left = x + PHOTO + GAP;
  pdf.font('bold').fontSize(8.5).fillColor(INK.text).text(tile.name, left, y, TEXT);
  pdf.font('regular').fontSize(8).fillColor(INK.muted);
  for (const line of tile.lines.filter(Boolean)) pdf.text(line, left, pdf.y + 1, TEXT);
  if (tile.bar !== undefined) {
    pdf.rect(left, pdf.y + 3, TEXT.width, 4).fill(INK.wash);
    pdf.rect(left, pdf.y + 3, TEXT.width * tile.bar, 4).fill(INK.brand);
  }
  return Math.max(pdf.y + 7, y + PHOTO);
}

/** A generous guess, which is enough to keep a row on one page without laying it out twice. */
function roomFor({ name, lines }: Tile): number {
  return Math.max(PHOTO, 11 * (lines.length + 2 + (name + lines.join('')).length / 16));
}

function drawTiles(pdf: Pdf, pictures: Pictures, tiles: Tile[]): void {
  for (let start = 0; start < tiles.length; start += COLUMNS) {
    const row = tiles.slice(start, start + COLUMNS);
    needRoom(pdf, Math.max(...row.map(roomFor)) + GAP);
    const top = pdf.y + GAP / 2;
    const bottoms = row.map((tile, column) =>
      drawTile(pdf, pictures, tile, MARGIN + (column * WIDTH) / COLUMNS, top),
    );
    pdf.y = Math.max(...bottoms);
  }
}

function opening(pdf: Pdf, title: string, note: string, room: number): void {
  needRoom(pdf, room + 60);
  heading(pdf, title);
  paragraph(pdf, note, { muted: true });
}

function drawAia(pdf: Pdf, wording: Wording, valuation: Valuation): void {
  const { t } = wording;
  const all = withoutControls(valuation.biostimulationTests.AIA);
  const charts = AIA_TYPES.map((kind) => ({
    kind,
    curves: all.filter(({ mo }) => mo === kind),
  })).filter(({ curves }) => curves.length > 0);
  if (charts.length === 0) return;
  const keyHeight = Math.max(...charts.map(({ curves }) => 24 * curves.length));
  opening(pdf, t('aia'), t('aiaNote'), CHART_HEIGHT + Math.min(keyHeight, 300));

  // Long keys may run on to another page, which only charts set one under the other can follow.
  const isPaired = charts.length === 2 && keyHeight <= 100;
  const width = isPaired ? WIDTH / 2 - GAP : WIDTH;
  const top = pdf.y;
  const bottoms = charts.map(({ kind, curves }, index) => {
    if (isPaired) pdf.y = top;
    else needRoom(pdf, CHART_HEIGHT + 30);
    const place = { x: MARGIN + (isPaired ? index * (WIDTH - width) : 0), y: pdf.y + 4, width };
    drawAiaChart(pdf, wording, place, `${t(`types.${kind}`)}, ppm`, curves);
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
  const { t, format, phrases } = wording;
  if (valuation.comment) {
    heading(pdf, t('comment'));
    paragraph(pdf, valuation.comment);
  }
  if (valuation.regionalized.length > 0) opening(pdf, t('isolates'), t('isolatesNote'), PHOTO);
  for (const { name, image, confrontations } of valuation.regionalized) {
    const duels = confrontations.map(({ percentage, bioControl, ...duel }) => ({
      ...duel,
      lines: [
        percentage === null ? '' : phrases.inhibition(percentage),
        phrases.bioControl(bioControl),
      ],
      bar: percentage === null ? undefined : Math.max(0, percentage) / 100,
    }));
    drawTiles(pdf, pictures, [{ name, image, lines: [t('isolate')] }, ...duels]);
  }

  const tests = ASSAY_KINDS.map((kind) => ({
    kind,
    plates: withoutControls(platesOf(valuation, kind)),
  })).filter(({ plates }) => plates.length > 0);
  for (const [index, { kind, plates }] of tests.entries()) {
    const note = [t(`assayNote.${kind}`), ...(index === 0 ? [t('indexNote')] : [])].join(' ');
    opening(pdf, t(`assay.${kind}`), note, PHOTO);
    const tiles = plates.map(({ name, img: image, solubilization: value }) => ({
      name,
      image,
      lines: value === null ? [] : [t('indexOf', { value: format.number(value) })],
    }));
    drawTiles(pdf, pictures, tiles);
  }
  drawAia(pdf, wording, valuation);
}

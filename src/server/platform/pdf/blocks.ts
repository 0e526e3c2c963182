import type { Boundary } from '../../../domain/geometry/boundary';
import type { LatLng } from '../../../domain/geometry/point';
import { sketch } from '../../../domain/geometry/sketch';
import { INK, MARGIN, pen, TONES, WIDTH, type Pdf, type Tone } from './document';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Starts a new page unless this one has `height` points left. */
export function needRoom(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

export function masthead(pdf: Pdf, title: string, reference: string, issuer = 'Edafo'): void {
  const { y } = pdf;
  const width = WIDTH - pdf.font('bold').fontSize(11).widthOfString(reference) - 16;
  pdf
    .fillColor(INK.brand)
    .text(`${issuer}  ·  ${title}`, MARGIN, y, { width, height: 14, ellipsis: true });
  pdf.fillColor(INK.text).text(reference, MARGIN, y, { width: WIDTH, align: 'right' });
  pdf.rect(MARGIN, y + 20, WIDTH, 1.5).fill(INK.brand);
  pdf.y = y + 36;
}

/** What a page is about, in the largest type. */
export function headline(pdf: Pdf, text: string, width = WIDTH): void {
  pen(pdf, 'bold', 20).text(text, MARGIN, pdf.y, { width }).y += 8;
}

export function heading(pdf: Pdf, text: string): void {
  needRoom(pdf, 80);
  pen(pdf, 'bold', 11.5).text(text, MARGIN, pdf.y + 14, { width: WIDTH });
  pdf.y += 5;
}

export function paragraph(pdf: Pdf, text: string, { muted = false } = {}): void {
  pen(pdf, 'regular', muted ? 8.5 : 9.5, muted ? INK.muted : INK.text);
  pdf.text(text, MARGIN, pdf.y, { width: WIDTH, lineGap: 2 });
}

/** Labelled values in columns. Pairs with no value are left out. */
export function facts(
  pdf: Pdf,
  pairs: [string, string | null | undefined][],
  columns: number,
  width = WIDTH,
): void {
  const shown = pairs.filter(([, value]) => value);
  const cell = { width: width / columns - 10 };
  for (let start = 0; start < shown.length; start += columns) {
    const top = pdf.y;
    const bottoms = shown.slice(start, start + columns).map(([label, value], column) => {
      const x = MARGIN + (column * width) / columns;
      pen(pdf, 'regular', 7.5, INK.muted).text(label, x, top, cell);
      return pen(pdf, 'regular', 9.5).text(value ?? '', x, pdf.y + 1, cell).y;
    });
    pdf.y = Math.max(...bottoms) + 8;
  }
}

export function callout(pdf: Pdf, tone: Tone, title: string, text: string): void {
  const inner = { width: WIDTH - 32 };
  const height =
    pdf.font('bold').fontSize(13).heightOfString(title, inner) +
    pdf.font('regular').fontSize(9.5).heightOfString(text, inner) +
    28;
  needRoom(pdf, height);
  const top = pdf.y;
  pdf.roundedRect(MARGIN, top, WIDTH, height, 6).fill(TONES[tone].wash);
  pen(pdf, 'bold', 13, TONES[tone].ink).text(title, MARGIN + 16, top + 12, inner);
  pen(pdf, 'regular', 9.5).text(text, MARGIN + 16, pdf.y + 3, inner);
  pdf.y = top + height;
}

/** A field's outline with its sampling points, north up. */
export function outline(pdf: Pdf, box: Box, boundary: Boundary, points: readonly LatLng[]): void {
  const { path, place } = sketch(boundary, { ...box, padding: 12 }, points);
  pdf.save().translate(box.x, box.y);
  pdf.roundedRect(0, 0, box.width, box.height, 6).fill(INK.wash);
  if (path)
    pdf.path(path).lineJoin('round').lineWidth(1.2).fillAndStroke('#cfe5d3', INK.brand, 'even-odd');
  for (const { x, y } of points.map(place)) pdf.circle(x, y, 2).fill(INK.text);
  pdf.restore();
}

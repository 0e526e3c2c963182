import sharp from 'sharp';
import { nth, type Random } from './random';

const SOILS = ['#5b4332', '#6b503a', '#4a382c', '#75583f'];

async function jpegOf(svg: string, background: string): Promise<Blob> {
  const bytes = await sharp(Buffer.from(svg)).flatten({ background }).jpeg().toBuffer();
  return new Blob([new Uint8Array(bytes)]);
}

/** A drawn stand-in for a photo of a soil core's hole, with a few leaves around it. */
export async function soilPhoto(index: number, random: Random): Promise<Blob> {
  const leaves = Array.from({ length: 9 }, () => {
    const place = `translate(${random(0, 640)} ${random() < 0.5 ? random(0, 90) : random(400, 480)})`;
    const green = `hsl(${Math.round(random(85, 120))},42%,${Math.round(random(26, 40))}%)`;
    return `<path d="M0 0Q45-38 110 0Q45 38 0 0Z" fill="${green}" transform="${place} rotate(${random(0, 360)})"/>`;
  });
  const clods = Array.from({ length: 1400 }, () => {
    const shade = `hsl(27,${Math.round(random(22, 34))}%,${Math.round(random(15, 36))}%)`;
    return `<ellipse cx="${random(0, 640)}" cy="${random(0, 480)}" rx="${random(3, 16)}" ry="${random(3, 11)}" fill="${shade}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480">
    <radialGradient id="hole"><stop offset=".7" stop-color="#150e09"/><stop offset="1" stop-opacity="0"/></radialGradient>
    ${clods.join('')}
    <circle cx="${random(280, 360)}" cy="${random(210, 270)}" r="70" fill="url(#hole)"/>
    ${leaves.join('')}
  </svg>`;
  return jpegOf(svg, nth(SOILS, index));
}

/** A drawn stand-in for a photo of a Petri dish. `growth` is SVG around the dish's centre. */
function dishPhoto(agar: string, growth: string): Promise<Blob> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" viewBox="-100 -100 200 200">
    <clipPath id="agar"><circle r="86"/></clipPath>
    <circle r="92" fill="#59626a" stroke="#cfd6da" stroke-width="2"/>
    <circle r="86" fill="${agar}"/>
    <g clip-path="url(#agar)">${growth}</g>
    <path d="M-70-34A78 78 0 0 1-24-74" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="4" stroke-linecap="round"/>
  </svg>`;
  return jpegOf(svg, '#20262b');
}

/** A colony inside a halo of `index` times its diameter. */
export function haloPhoto(index: number): Promise<Blob> {
  const halo = `<circle r="${20 * index}" fill="#e9a23b" fill-opacity=".85"/>`;
  return dishPhoto(
    '#41689b',
    `${halo}<circle r="20" fill="#f3e9cf"/><circle r="8" fill="#e2d2a6"/>`,
  );
}

/** A mould whose growth an antagonist has held back by this fraction. At 0 it grows alone. */
export function confrontationPhoto(inhibition: number): Promise<Blob> {
  const colony = (x: number, radius: number, shades: string[]): string[] =>
    shades.map(
      (fill, ring) => `<circle cx="${x}" r="${radius / (1 + ring * 0.6)}" fill="${fill}"/>`,
    );
  const mould = colony(inhibition ? -44 : 0, 72 * (1 - inhibition), [
    '#f4e6ea',
    '#dcaec4',
    '#a8648e',
  ]);
  const antagonist = colony(56, 24 + 70 * inhibition, ['#dfe8cf', '#86a866', '#4c7a45']);
  return dishPhoto('#d9c58a', [...(inhibition ? antagonist : []), ...mould].join(''));
}

import sharp from 'sharp';
import { nth, type Random } from './random';

const SOILS = ['#5b4332', '#6b503a', '#4a382c', '#75583f'];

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
  return new Blob([
    new Uint8Array(
      await sharp(Buffer.from(svg))
        .flatten({ background: nth(SOILS, index) })
        .jpeg()
        .toBuffer(),
    ),
  ]);
}

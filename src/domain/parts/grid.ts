import { area, EndType, inflatePaths, JoinType } from 'clipper2-ts';
import { groupBy } from '../group';
import {
  boxAround,
  boxesMeet,
  joined,
  landWithin,
  shared,
  squareMetres,
  type Box,
  type Land,
} from '../geometry/land';
import { gapBetween, type Plane, type Spot } from '../geometry/plane';
import { nearestTo } from '../geometry/route';
import { MAX_PARTS, type Divided, type Unnumbered } from './part';
import { partOn } from './placing';

/** A piece with less of a cell than this is not worth a bag of its own. */
const SLIVER_SHARE = 1 / 3;
/** An island with less of a cell than this is counted with the nearest cell. */
const SPECK_SHARE = 1 / 20;
const TOUCHING_CM = 5;

/** Its spot is the middle of the cell that it was cut from. */
interface Piece extends Spot {
  land: Land;
  box: Box;
  size: number;
}

function pieceOf({ x, y }: Spot, land: Land): Piece {
  return { x, y, land, box: boxAround(land), size: squareMetres(land) };
}

function rectangle(left: number, bottom: number, right: number, top: number): Land {
  const corners = [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
  return landWithin([corners]);
}

/** A bay can cut one cell's land into pieces that lie far apart on foot. */
function connectedPieces(land: Land): Land[] {
  const outers = land.filter((ring) => area(ring) > 0);
  return outers.length === 1 ? [land] : outers.map((ring) => shared(land, [ring]));
}

function cutIntoCells(field: Land, side: number): Piece[] {
  const { low, high } = boxAround(field);
  const pieces: Piece[] = [];
  for (let y = low.y; y < high.y; y += side) {
    const row = shared(field, rectangle(low.x, y, high.x, y + side));
    for (const stretch of connectedPieces(row)) {
      const box = boxAround(stretch);
      const first = low.x + Math.floor((box.low.x - low.x) / side) * side;
      for (let x = first; x < box.high.x; x += side) {
        const cell = shared(stretch, rectangle(x, y, x + side, y + side));
        const middle = { x: x + side / 2, y: y + side / 2 };
        pieces.push(...connectedPieces(cell).map((land) => pieceOf(middle, land)));
      }
    }
  }
  return pieces.filter(({ size }) => size > 0);
}

/** The piece with which a sliver shares the longest border. */
function neighbourOf(sliver: Piece, pieces: Iterable<Piece>): Piece | undefined {
  const reach = inflatePaths(sliver.land, TOUCHING_CM, JoinType.Miter, EndType.Polygon);
  const box = boxAround(reach);
  const touching = [...pieces]
    .filter((piece) => boxesMeet(box, piece.box))
    .map((piece) => ({ piece, border: squareMetres(shared(reach, piece.land)) }))
    .filter(({ border }) => border > 0);
  return touching.sort((a, b) => b.border - a.border)[0]?.piece;
}

function withoutSlivers(cut: Piece[], cellSize: number): Piece[] {
  const pieces = new Set(cut);
  const isSliver = ({ size }: Piece): boolean => size < SLIVER_SHARE * cellSize;
  for (const sliver of cut.filter(isSliver).sort((a, b) => a.size - b.size)) {
    // It may have grown by taking in a smaller one.
    if (!isSliver(sliver)) continue;
    pieces.delete(sliver);
    const isSpeck = sliver.size < SPECK_SHARE * cellSize;
    const host = neighbourOf(sliver, pieces) ?? (isSpeck ? nearestTo(sliver, pieces) : undefined);
    if (host) Object.assign(host, pieceOf(host, joined(host.land, sliver.land)));
    else pieces.add(sliver);
  }
  return [...pieces];
}

/** Row by row, starting each at the end that is nearer to where the last one finished. */
function toAndFro(pieces: Piece[]): Piece[] {
  const inRows = pieces.toSorted((a, b) => b.y - a.y || a.x - b.x);
  const walk: Piece[] = [];
  for (const row of groupBy(inRows, ({ y }) => y).values()) {
    const [here, first, last] = [walk.at(-1), row[0], row.at(-1)];
    const turnsBack = here && first && last && gapBetween(here, last) < gapBetween(here, first);
    walk.push(...(turnsBack ? row.toReversed() : row));
  }
  return walk;
}

/** Square cells along the plane's axes, clipped to the field, in walking order. */
export function gridCells(field: Land, plane: Plane, side: number): Divided<Unnumbered> {
  // Cutting a field into many times too many cells would take long, only to refuse them.
  const estimate = Math.round(squareMetres(field) / side ** 2);
  if (estimate > 1.1 * MAX_PARTS) return { fault: { reason: 'too_many_parts', count: estimate } };
  const pieces = withoutSlivers(cutIntoCells(field, side), side ** 2);
  return { parts: toAndFro(pieces).map(({ land }) => partOn(land, plane)) };
}

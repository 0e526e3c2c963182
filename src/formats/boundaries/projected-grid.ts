import proj4 from 'proj4';
import { shiftAt } from './datum';
import type { Position } from './features';
import type { Convert, Grid } from './grid';
import { definitionOf, type GridDefinition } from './grid-definitions';

const NOWHERE = [NaN, NaN];

/** Null where proj4 cannot read the definition. */
function converter(from: string, to: string): Convert | null {
  try {
    const { forward } = proj4(from, to);
    return (position) => {
      try {
        return forward(position) ?? NOWHERE;
      } catch {
        return NOWHERE;
      }
    };
  } catch {
    return null;
  }
}

function placer({ projection, orient, datum }: GridDefinition): Grid['near'] {
  const unproject = projection && converter(projection, '+proj=longlat +ellps=WGS84');
  if (!unproject) return () => null;
  const toDegrees = (position: Position): Position => unproject(orient(position));
  const { ellipsoid, shifts } = datum;
  if (!shifts) return () => toDegrees;
  const shifters = new Map(
    shifts.map(([, parameters]) => [
      parameters,
      converter(`+proj=longlat ${ellipsoid} +towgs84=${parameters}`, 'WGS84'),
    ]),
  );
  return (anchor) => {
    const shift = shifters.get(shiftAt(shifts, toDegrees(anchor)) ?? '');
    return shift ? (position) => shift(toDegrees(position)) : null;
  };
}

/** Any grid but plain WGS 84, from its WKT or its EPSG code. */
export function projectedGrid(text: string): Grid | null {
  const definition = definitionOf(text);
  if (!definition) return null;
  const near = placer(definition);
  const convert = (position: Position): Position => near(position)?.(position) ?? NOWHERE;
  return { name: definition.name, inDegrees: definition.inDegrees, near, convert };
}

import type { ReactElement } from 'react';
import type { Boundary } from '../domain/geometry/boundary';
import type { LatLng } from '../domain/geometry/point';
import { sketch } from '../domain/geometry/sketch';
import css from './outline-thumb.css?inline';
import { useStyles } from './styles';

interface OutlineThumbProps {
  boundary: Boundary;
  points?: readonly LatLng[];
  colour?: string;
}

const BOX = { width: 100, height: 100, padding: 14 };

/** A field's shape, with no imagery. It is decoration: the text beside it names the field. */
export function OutlineThumb({ boundary, points = [], colour }: OutlineThumbProps): ReactElement {
  useStyles(css);
  const { path, place } = sketch(boundary, BOX, points);
  return (
    <svg className="outline-thumb" viewBox="0 0 100 100" style={{ color: colour }} aria-hidden>
      <path d={path} fillRule="evenodd" />
      {points.map(place).map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r={1.8} />
      ))}
    </svg>
  );
}

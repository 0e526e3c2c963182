import { useMemo, type ReactElement } from 'react';
import type { ClassedZones, FieldSeries, FieldValues } from '../../contract/results/field-maps';
import { extentOf } from '../../domain/geometry/boundary';
import { boundsOf, distance } from '../../domain/geometry/point';
import type { PlaceAmount } from '../../domain/surface/field-surface';
import { pictureOf } from '../../domain/surface/picture';
import { useFormat } from '../../ui/language';

interface FigureProps {
  label: string;
  values: FieldValues;
  series: FieldSeries;
  amounts: ReadonlyMap<number, PlaceAmount>;
  breaks: number[];
  zones: ClassedZones['zones'];
  chosen: number | undefined;
  onChoose: (place: number) => void;
}

const WIDTH = 400;
const HEIGHT = { least: 200, most: 480 };
/** With more places or longer values than these, the values would run into each other. */
const LABELLED = { places: 70, characters: 6 };

/** As tall as the field needs, within limits. */
function boxFor({ boundary }: FieldValues): { width: number; height: number } {
  const { south = 0, west = 0, north = 0, east = 0 } = boundsOf(extentOf(boundary)) ?? {};
  const corner = { lat: south, lng: west };
  const shape =
    distance(corner, { ...corner, lat: north }) / distance(corner, { ...corner, lng: east });
  return {
    width: WIDTH,
    height: Math.min(HEIGHT.most, Math.max(HEIGHT.least, WIDTH * shape || 0)),
  };
}

export function Figure(props: FigureProps): ReactElement {
  const { label, values, series, amounts, breaks, zones, chosen, onChoose } = props;
  const format = useFormat();
  const box = useMemo(() => boxFor(values), [values]);
  const picture = useMemo(
    () => pictureOf({ ...values, amounts, breaks, zones }, box),
    [values, amounts, breaks, zones, box],
  );
  const { outline, marks, dotRadius } = picture;
  const ringed = marks.find(({ place }) => place === chosen);

  function valueAt(place: number): string {
    const [reading, second] = series.readings.filter((one) => one.place === place);
    if (!reading?.digits || second || reading.unit !== series.unit) return '';
    return `${reading.qualifier ?? ''}${format.reported(reading.digits)}`;
  }
  const fewEnough = zones.length === 0 && marks.length <= LABELLED.places;
  const texts = fewEnough ? marks.map((mark) => ({ ...mark, text: valueAt(mark.place) })) : [];
  const isLegible = texts.every(({ text }) => text.length <= LABELLED.characters);

  return (
    <svg viewBox={`0 0 ${box.width} ${box.height}`} role="img" aria-label={label}>
      <path d={outline} fill={picture.land} />
      {picture.zones.map(({ path, fill }) => (
        <path key={fill} className="field-map-zone" d={path} fill={fill} />
      ))}
      {marks.map(({ place, x, y, path, fill, edge }) => (
        <g
          key={place}
          className="field-map-place"
          fill={fill}
          stroke={edge}
          onClick={() => onChoose(place)}
        >
          {path ? <path d={path} /> : <circle cx={x} cy={y} r={dotRadius} />}
          {!path && <circle className="field-map-reach" cx={x} cy={y} r={2.5 * dotRadius} />}
        </g>
      ))}
      <path className="field-map-edge" d={outline} />
      {isLegible &&
        texts.map(({ place, x, y, path, text, isDark }) => (
          <text
            key={place}
            x={x}
            y={path ? y : y - dotRadius - 5}
            data-light={isDark && path !== ''}
          >
            {text}
          </text>
        ))}
      {ringed && <circle className="field-map-ring" cx={ringed.x} cy={ringed.y} r={14} />}
    </svg>
  );
}

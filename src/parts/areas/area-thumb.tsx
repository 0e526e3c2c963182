import type { ReactElement } from 'react';
import type { Area } from '../../contract/farms/areas';
import { AREA_COLOURS } from '../../domain/areas';
import { tiledSketch } from '../../domain/geometry/tiled-sketch';
import { MapPinOff } from '../../ui/icons';
import { OutlineThumb } from '../../ui/outline-thumb';
import thumbCss from '../../ui/outline-thumb.css?inline';
import { useStyles } from '../../ui/styles';
import { useMapSettings } from '../map/use-map-settings';

/** An area on the installation's imagery, or its bare outline when there is none. */
export function AreaThumb({
  area,
  colour = AREA_COLOURS[area.status],
}: {
  area: Area;
  colour?: string;
}): ReactElement {
  useStyles(thumbCss);
  const source = useMapSettings()?.tiles;

  if (!area.location) {
    return (
      <span className="outline-thumb area-placeholder">
        <MapPinOff />
      </span>
    );
  }
  if (!source) return <OutlineThumb boundary={area} colour={colour} />;

  const { path, tiles } = tiledSketch(area, area.location, source);
  return (
    <svg className="outline-thumb" viewBox="0 0 100 100" style={{ color: colour }} aria-hidden>
      {tiles.map(({ url, x, y, side }) => (
        <image
          key={`${x} ${y}`}
          href={url}
          x={x}
          y={y}
          width={side}
          height={side}
          // The outline alone is better than a browser's broken-image sign.
          onError={({ currentTarget }) => currentTarget.setAttribute('visibility', 'hidden')}
        />
      ))}
      <path d={path} fillRule="evenodd" />
    </svg>
  );
}

import { useMemo, useState, type ReactElement } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { extentOf } from '../../../src/domain/geometry/boundary';
import type { Bounds } from '../../../src/domain/geometry/point';
import type { Part } from '../../../src/domain/parts/part';
import type { MapEvents, Marker, Shape } from '../../../src/map/surface';
import { areaShape, WORKED_FIELD } from '../../../src/parts/map/area-shape';
import { MapView } from '../../../src/parts/map/map-view';
import { useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { partNumbers, partShapes, type PartState } from './part-layers';

interface PartsMapProps extends Partial<Omit<MapEvents, 'onViewport'>> {
  area: Area;
  parts: readonly Part[];
  stateOf?: (part: Part) => PartState;
  /** Drawn over the parts. */
  shapes?: readonly Shape[];
  markers?: readonly Marker[];
  /** It fills its parent, rather than having a height of its own. */
  fills?: boolean;
}

const CLOSE_ZOOM = 19;

/** An area with its parts and their numbers. */
export function PartsMap(props: PartsMapProps): ReactElement {
  const { area, parts, stateOf, shapes = [], markers = [], fills, ...events } = props;
  const t = useMessages(messages);
  const [focus] = useState(() => ({ points: extentOf(area), zoom: CLOSE_ZOOM }));
  const [view, setView] = useState<Bounds>();
  const field = useMemo(() => areaShape(area, WORKED_FIELD), [area]);
  const cells = useMemo(() => partShapes(parts, stateOf), [parts, stateOf]);
  const numbers = useMemo(() => partNumbers(parts, view, stateOf), [parts, view, stateOf]);
  return (
    <MapView
      {...events}
      inset={!fills}
      label={t('map')}
      shapes={[...field, ...cells, ...shapes]}
      markers={[...numbers, ...markers]}
      focus={focus}
      onViewport={({ bounds }) => setView(bounds)}
    />
  );
}

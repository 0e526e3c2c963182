import { useMemo } from 'react';
import { drawOutline, type Outline } from '../../domain/geometry/outline';
import type { LatLng } from '../../domain/geometry/point';
import type { Marker, Shape } from '../../map/surface';
import { useMessages } from '../../ui/language';
import { messages } from './messages';

export interface OutlineDrawing {
  shapes: Shape[];
  markers: Marker[];
  /** Absent until the corners make a valid outline. */
  outline?: Outline;
  /** What to do next, or what is wrong. */
  advice: string;
  isFaulty: boolean;
  onTap: (at: LatLng) => void;
  onMarkerDrag: (id: string, at: LatLng) => void;
}

const CORNER = 'corner-';

/** Drawing as a behaviour to attach to any map: a tap adds a corner, and corners can be dragged. */
export function useOutlineDrawing(
  corners: readonly LatLng[],
  onChange: (corners: LatLng[]) => void,
): OutlineDrawing {
  const t = useMessages(messages);
  const drawn = useMemo(() => {
    const { outline, fault } = drawOutline(corners);
    const isFaulty = fault !== undefined && fault.reason !== 'too_few_points';
    const colour = isFaulty ? '#e5534b' : '#2f9e5f';
    const shape: Shape = {
      id: 'drawing',
      figure:
        corners.length < 3
          ? { kind: 'line', points: corners }
          : { kind: 'polygon', rings: [corners] },
      paint: {
        stroke: colour,
        weight: 3,
        ...(corners.length > 2 && { fill: colour, fillOpacity: 0.35 }),
      },
    };
    const markers = corners.map((at, index): Marker => ({
      id: CORNER + index,
      at,
      kind: 'corner',
      title: t('corner', { number: index + 1 }),
      draggable: true,
    }));
    if (fault && 'at' in fault)
      markers.push({ id: 'fault', at: fault.at, kind: 'fault', text: '!' });
    const advice = t(`outline.${fault?.reason ?? 'valid'}`);
    return { shapes: corners.length > 1 ? [shape] : [], markers, outline, advice, isFaulty };
  }, [corners, t]);

  return {
    ...drawn,
    onTap: (at) => onChange([...corners, at]),
    onMarkerDrag: (id, at) =>
      onChange(corners.map((corner, index) => (CORNER + index === id ? at : corner))),
  };
}

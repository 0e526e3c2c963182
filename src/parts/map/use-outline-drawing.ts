import { useMemo } from 'react';
import { drawOutline, MIN_OUTLINE_POINTS, type Outline } from '../../domain/geometry/outline';
import type { LatLng } from '../../domain/geometry/point';
import type { Marker, Shape } from '../../map/surface';
import { useMessages } from '../../ui/language';
import { messages } from './messages';
import { useHandles } from './use-handles';

export interface OutlineDrawing {
  corners: readonly LatLng[];
  onChange: (corners: LatLng[]) => void;
  shapes: Shape[];
  markers: Marker[];
  /** Absent until the corners make a valid outline. */
  outline?: Outline;
  /** What to do next, or what is wrong. */
  advice: string;
  isFaulty: boolean;
  /** Brings back the corners' handles. Absent while they show. */
  adjust?: () => void;
  onTap: (at: LatLng) => void;
  onMarkerDrag: (id: string, at: LatLng) => void;
}

const CORNER = 'corner-';

function shapesOf(corners: readonly LatLng[], colour: string): Shape[] {
  if (corners.length < 2) return [];
  const line = { stroke: colour, weight: 3 };
  if (corners.length < MIN_OUTLINE_POINTS)
    return [{ id: 'drawing', figure: { kind: 'line', points: corners }, paint: line }];
  const paint = { ...line, fill: colour, fillOpacity: 0.35 };
  return [{ id: 'drawing', figure: { kind: 'polygon', rings: [corners] }, paint }];
}

/** Drawing as a behaviour to attach to any map: a tap adds a corner, and corners can be dragged. */
export function useOutlineDrawing(
  corners: readonly LatLng[],
  onChange: (corners: LatLng[]) => void,
  colour = '#2f9e5f',
): OutlineDrawing {
  const t = useMessages(messages);
  const handles = useHandles();
  const { outline, fault } = useMemo(() => drawOutline(corners), [corners]);
  const isFaulty = fault !== undefined && fault.reason !== 'too_few_points';
  const hasHandles = handles.shown || isFaulty;

  const drawn = useMemo(() => {
    const markers = corners.map((at, index): Marker => {
      if (!hasHandles) return { id: `dot-${index}`, at, kind: 'dot' };
      const title = t('corner', { number: index + 1 });
      return { id: CORNER + index, at, kind: 'corner', title, draggable: true };
    });
    if (fault && 'at' in fault)
      markers.push({ id: 'fault', at: fault.at, kind: 'fault', text: '!' });
    return { markers, shapes: shapesOf(corners, isFaulty ? '#e5534b' : colour) };
  }, [colour, corners, fault, hasHandles, isFaulty, t]);

  return {
    ...drawn,
    corners,
    onChange,
    outline,
    isFaulty,
    advice: t(`outline.${fault?.reason ?? (hasHandles ? 'valid' : 'resting')}`),
    adjust: hasHandles ? undefined : handles.keep,
    onTap(at) {
      handles.onTap();
      onChange([...corners, at]);
    },
    onMarkerDrag(id, at) {
      handles.keep();
      onChange(corners.map((corner, index) => (CORNER + index === id ? at : corner)));
    },
  };
}

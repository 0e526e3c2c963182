import { useMemo, useState } from 'react';
import {
  addCorner,
  cornersOf,
  isBlank,
  newDrawing,
  withCorners,
  type Drawing,
} from '../../domain/geometry/drawing';
import { measureRings } from '../../domain/geometry/edited-outline';
import type { WholeOutline } from '../../domain/geometry/given-outline';
import type { Bounds, LatLng } from '../../domain/geometry/point';
import type { MapEvents, Marker, Shape } from '../../map/surface';
import { useMessages } from '../../ui/language';
import { CORNER, cornersToShow, drawingShapes } from './drawing-layers';
import { messages } from './drawing-messages';
import { useHandles } from './use-handles';
import { useUndo } from './use-undo';

export interface OutlineDrawing extends Pick<MapEvents, 'onMarkerTap' | 'onMarkerDrag'> {
  shapes: Shape[];
  markers: Marker[];
  /** Absent until the rings make a valid outline. */
  outline?: WholeOutline;
  /** What to do next, or what is wrong. */
  advice: string;
  isFaulty: boolean;
  onTap: (at: LatLng) => void;
  /** Makes a change that can be undone. */
  change: (drawing: Drawing) => void;
  /** Each of these four is absent while it has nothing to do. */
  undo?: () => void;
  clear?: () => void;
  /** Brings back the corners' handles. */
  adjust?: () => void;
  removeCorner?: () => void;
}

const FAULTS = ['too_few_points', 'no_area', 'crossed', 'out_of_range'] as const;

/** Drawing as a behaviour to attach to any map: a tap adds a corner, and corners can be dragged. */
export function useOutlineDrawing(
  drawing: Drawing,
  onChange: (drawing: Drawing) => void,
  { colour = '#2f9e5f', view }: { colour?: string; view?: Bounds },
): OutlineDrawing {
  const t = useMessages(messages);
  const handles = useHandles();
  const history = useUndo(drawing, onChange);
  const [chosen, choose] = useState<number | null>(null);
  const corners = cornersOf(drawing);
  const { outline, fault } = useMemo(() => measureRings(drawing.rings), [drawing.rings]);
  const isFaulty = fault !== undefined && fault.reason !== 'too_few_points';
  const hasHandles = handles.shown || isFaulty;
  const shown = useMemo(() => cornersToShow(corners, view), [corners, view]);

  const shapes = useMemo(
    () => drawingShapes(drawing, isFaulty ? '#e5534b' : colour),
    [colour, drawing, isFaulty],
  );
  const markers = useMemo(() => {
    const all = (shown ?? []).map(([index, at]): Marker => {
      if (!hasHandles) return { id: `dot-${index}`, at, kind: 'dot' };
      const [title, kind] = [
        t('corner', { number: index + 1 }),
        index === chosen ? 'chosen' : 'corner',
      ];
      return { id: CORNER + index, at, kind, title, draggable: true };
    });
    return fault?.at ? [...all, { id: 'fault', at: fault.at, kind: 'fault', text: '!' }] : all;
  }, [chosen, fault, hasHandles, shown, t]);

  function advice(): string {
    if (drawing.rings.length > 1 && corners.length === 0) return t('newRing');
    if (fault) return t(FAULTS.find((reason) => reason === fault.reason) ?? 'too_large');
    if (!shown) return t('zoomIn');
    return t(hasHandles ? (drawing.isClosed ? 'editing' : 'valid') : 'resting');
  }

  function change(next: Drawing): void {
    choose(null);
    history.change(next);
  }

  function undo(): void {
    choose(null);
    // A drawing from a draft has no history, but its corners are in the order of their taps.
    if (!history.undo()) onChange(withCorners(drawing, corners.slice(0, -1)));
  }

  const indexOf = (id: string): number => Number(id.slice(CORNER.length));
  const mayUndo = history.mayUndo || (!drawing.isClosed && corners.length > 0);
  return {
    shapes,
    markers,
    outline,
    isFaulty,
    advice: advice(),
    change,
    undo: mayUndo ? undo : undefined,
    clear: isBlank(drawing) ? undefined : () => change(newDrawing()),
    adjust: hasHandles ? undefined : handles.keep,
    removeCorner:
      chosen === null
        ? undefined
        : () => change(withCorners(drawing, corners.toSpliced(chosen, 1))),
    onTap(at) {
      handles.onTap();
      change(addCorner(drawing, at));
    },
    onMarkerTap(id) {
      handles.keep();
      choose(indexOf(id) === chosen ? null : indexOf(id));
    },
    onMarkerDrag(id, at) {
      handles.keep();
      history.change(withCorners(drawing, corners.with(indexOf(id), at)), id);
    },
  };
}

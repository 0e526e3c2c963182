import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Area } from '../../../src/contract/farms/areas';
import { contains } from '../../../src/domain/geometry/boundary';
import { isBlank, newDrawing, type Drawing } from '../../../src/domain/geometry/drawing';
import type { Bounds, LatLng } from '../../../src/domain/geometry/point';
import type { Marker } from '../../../src/map/surface';
import { useOutlineDrawing, type OutlineDrawing } from '../../../src/parts/map/use-outline-drawing';
import { draftedValues, useFormDraft, type FormDraft } from '../../../src/runtime';
import { useLatest } from '../../../src/ui/use-latest';
import type { OutlineValues } from '../drafts';
import type { DrawingLayer } from './map-layer';

export interface DrawingSource {
  /** The area being redrawn. Without it the drawing becomes a new one. */
  area: Area | undefined;
  /** The first corners, if any were tapped already. */
  taps: readonly LatLng[];
  view: Bounds | undefined;
  onLayer: (layer: DrawingLayer | null) => void;
  /** Brings corners into view that were not tapped there. */
  onShow: (corners: LatLng[]) => void;
}

interface AreaDrawing {
  values: OutlineValues;
  drawing: OutlineDrawing;
  /** Forgets the draft. */
  discard: () => Promise<void>;
}

/** The area's planned points. Those that the drawing leaves out are red, with their numbers. */
function planMarkers(area: Area | undefined, outline: OutlineDrawing['outline']): Marker[] {
  return (area?.targetLocations ?? []).map((at, index) => ({
    id: `target-${index}`,
    at,
    kind: outline && !contains(outline, at) ? 'stray' : 'target',
    text: String(index + 1),
  }));
}

/** An area's drawing: kept as a draft, taken up where it was left, and shown on the map. */
export function useDrawing(source: DrawingSource, draft: FormDraft<OutlineValues>): AreaDrawing {
  const { area, taps, view, onLayer, onShow } = source;
  const [restored] = useState(() => (taps.length > 0 ? null : draftedValues(draft)));
  const [values, setValues] = useState<OutlineValues>(restored ?? newDrawing([...taps]));
  const showRestored = useLatest(() => void (restored && onShow(restored.rings.flat())));
  useEffect(showRestored, [showRestored]);

  function onChange(next: Drawing): void {
    const present = area && { outlineVersion: area.outlineVersion };
    setValues({ ...next, base: values.base ?? present });
  }
  const drawing = useOutlineDrawing(values, onChange, { view });
  const changed = !isBlank(values);
  const { discard } = useFormDraft(draft, { values, changed }, changed);

  const { shapes, markers, outline } = drawing;
  const plan = useMemo(() => planMarkers(area, outline), [area, outline]);
  const onTap = useLatest(drawing.onTap);
  const onMarkerTap = useLatest(drawing.onMarkerTap);
  const onMarkerDrag = useLatest(drawing.onMarkerDrag);
  useLayoutEffect(() => {
    onLayer({ shapes, markers: [...plan, ...markers], onTap, onMarkerTap, onMarkerDrag });
  }, [markers, onLayer, onMarkerDrag, onMarkerTap, onTap, plan, shapes]);
  useEffect(() => () => onLayer(null), [onLayer]);

  return { values, drawing, discard };
}

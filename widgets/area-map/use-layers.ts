import { useMemo } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { currentCycle } from '../../src/domain/crop-cycles';
import type { Shape, Viewport } from '../../src/map/surface';
import { useLookName, type ShownLayer } from '../../src/parts/layers/layer-legend';
import { paintOf } from '../../src/parts/layers/looks';
import { layerMarkers, type Pin } from '../../src/parts/layers/markers';
import { areaShape, ISSUE_COLOUR } from '../../src/parts/map/area-shape';
import { nameLabels } from '../../src/parts/map/name-labels';
import { targetMarkers } from '../../src/parts/map/target-markers';

interface Layers {
  shapes: Shape[];
  markers: Pin[];
}

const REDRAWN = { stroke: '#e5534b', fill: '#e5534b', fillOpacity: 0.45 };

function shapeOf(area: Area, layer: ShownLayer | null): Shape[] {
  return areaShape(area, layer ? paintOf(layer.results.get(area._id)) : undefined);
}

/** One area by itself, with its planned points and where its crop does worst. */
function detailOf(area: Area, layer: ShownLayer | null): Layers {
  // Alone it needs no strong colour, which would hide its ground and its points.
  const paint = layer?.results.has(area._id) && {
    ...paintOf(layer.results.get(area._id)),
    fillOpacity: 0.45,
  };
  const shapes = paint ? areaShape(area, paint) : shapeOf(area, layer);
  const issue = currentCycle(area)?.crop.issueArea ?? [];
  if (issue.length > 0) {
    const paint = {
      stroke: '#ffffff',
      weight: 2,
      dashed: true,
      fill: ISSUE_COLOUR,
      fillOpacity: 0.7,
    };
    shapes.push({ id: 'issue', figure: { kind: 'polygon', rings: [issue] }, paint });
  }
  return { shapes, markers: targetMarkers(area.targetLocations) };
}

/** What the map shows of the areas: all of them, or only the chosen one unless it is being redrawn. */
export function useLayers(
  areas: readonly Area[],
  chosen: Area | undefined,
  isDrawing: boolean,
  viewport: Viewport | null,
  layer: ShownLayer | null,
): Layers {
  const nameOf = useLookName(layer?.thirds);
  const all = useMemo(() => areas.flatMap((area) => shapeOf(area, layer)), [areas, layer]);
  const shapes = useMemo(
    () =>
      chosen ? [...all.filter(({ id }) => id !== chosen._id), ...areaShape(chosen, REDRAWN)] : all,
    [all, chosen],
  );
  const markers = useMemo(
    // A pin would take the taps that draw.
    () =>
      layer && !isDrawing
        ? layerMarkers(areas, layer.results, viewport, nameOf)
        : nameLabels(areas, viewport),
    [areas, viewport, layer, isDrawing, nameOf],
  );
  const detail = useMemo(() => chosen && detailOf(chosen, layer), [chosen, layer]);
  return detail && !isDrawing ? detail : { shapes, markers };
}

import { useMemo } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { currentCycle } from '../../src/domain/crop-cycles';
import type { Marker, Shape, Viewport } from '../../src/map/surface';
import { areaShape, ISSUE_COLOUR } from '../../src/parts/map/area-shape';
import { targetMarkers } from '../../src/parts/map/target-markers';
import { nameLabels } from './labels';

interface Layers {
  shapes: Shape[];
  markers: Marker[];
}

const REDRAWN = { stroke: '#e5534b', fill: '#e5534b', fillOpacity: 0.45 };

/** One area by itself, with its planned points and where its crop does worst. */
function detailOf(area: Area): Layers {
  const shapes = areaShape(area);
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
): Layers {
  const all = useMemo(() => areas.flatMap((area) => areaShape(area)), [areas]);
  const shapes = useMemo(
    () =>
      chosen ? [...all.filter(({ id }) => id !== chosen._id), ...areaShape(chosen, REDRAWN)] : all,
    [all, chosen],
  );
  const markers = useMemo(() => nameLabels(areas, viewport), [areas, viewport]);
  const detail = useMemo(() => chosen && detailOf(chosen), [chosen]);
  return detail && !isDrawing ? detail : { shapes, markers };
}

import type { LatLng } from '../../domain/geometry/point';
import type { Look } from '../../domain/readings/looks';
import type { Marker, Viewport } from '../../map/surface';
import { gathered } from '../map/gather';
import { inView, nameLabels, type Named } from '../map/name-labels';
import { isAlarming, lookOf, markOf, type LayerResults } from './looks';

/** A marker that stands for the alarming areas around it, and can be tapped to reach them. */
export type Pin = Marker & { areas?: (Named & { location: LatLng })[] };

/** Further out, or with more in view, a mark on every area would hide the areas. */
const MARK_ZOOM = 14;
const MAX_MARKS = 150;

/** Names where they fit, marks where those do not, and from further out a pin on each alarm. */
export function layerMarkers(
  areas: readonly Named[],
  results: LayerResults,
  viewport: Viewport | null,
  nameOf: (look: Look) => string,
): Pin[] {
  if (!viewport) return [];
  const classOf = (id: string): string => {
    const look = lookOf(results, id);
    return markOf(look) + (isAlarming(look) ? ' alarming' : '');
  };
  const labels = nameLabels(areas, viewport);
  if (labels.length > 0)
    return labels.map((label) => ({ ...label, kind: `label ${classOf(label.id)}` }));

  const shown = inView(areas, viewport).filter(({ _id }) => results.has(_id));
  if (viewport.zoom >= MARK_ZOOM && shown.length <= MAX_MARKS)
    return shown.map(({ _id: id, location: at }) => ({ id, at, kind: `sign ${classOf(id)}` }));

  const alarming = shown.filter(({ _id }) => isAlarming(lookOf(results, _id)));
  return gathered(alarming, viewport.zoom).flatMap((own) => {
    if (!own[0]) return [];
    const { _id: id, location: at, name } = own[0];
    const text = own.length > 1 ? String(own.length) : '';
    const title = `${nameOf(lookOf(results, id))}: ${text || name}`;
    return { id: `pin ${id}`, at, kind: `pin ${classOf(id)}`, text, title, areas: own };
  });
}

import {
  anyText,
  list,
  multiPolygon,
  shape,
  storedPoints,
  type TypeOf,
} from '../../../src/contract/toolkit';
import type { DraftKind } from '../../../src/runtime/draft-kind';

const zonesDraft = shape({
  zones: list(shape({ name: anyText, geometry: multiPolygon })),
  /** Of the zone that is being drawn. */
  corners: storedPoints,
});
export type ZonesDraft = TypeOf<typeof zonesDraft>;

export const ZONES_DRAFT: DraftKind<ZonesDraft> = {
  name: 'zones.1',
  struct: zonesDraft,
  blank: () => ({ zones: [], corners: [] }),
};

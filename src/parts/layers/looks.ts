import type { LayerResult } from '../../contract/results/layers';
import type { Look } from '../../domain/readings/looks';
import type { Paint } from '../../map/surface';

/** What a layer says of each area, by its id. */
export type LayerResults = ReadonlyMap<string, LayerResult>;

const ALARM = '#c8321e';
const AMBER = '#f0b429';
const MINT = '#5cc8a8';

/**
 * Each class's colour and the shape that marks it. The colours of one layer differ in lightness or
 * along blue and yellow, which colour-blind eyes keep. They are fixed, because imagery has no dark mode.
 */
export const LOOK_STYLES: Record<Look, [colour: string, mark: string]> = {
  high: [ALARM, 'up'],
  medium: [AMBER, 'diamond'],
  unrated: ['#cc79a7', 'square'],
  low: [MINT, 'dot'],
  up: [ALARM, 'up'],
  steady: [AMBER, 'bar'],
  down: ['#0072b2', 'down'],
  single: ['#c9bfe0', 'square'],
  above: ['#7b4ea3', 'up'],
  within: [MINT, 'dot'],
  below: [AMBER, 'down'],
  most: ['#08519c', 'up'],
  middle: ['#4f9fd1', 'dot'],
  least: ['#c6dbef', 'down'],
  other: ['#b59b7c', 'square'],
  absent: ['#eadfb8', 'ring'],
  clear: ['#0b7f8a', 'ring'],
  old: ['#7d8794', 'old'],
  none: ['#aab1ab', 'none'],
};

export function lookOf(results: LayerResults, areaId: string): Look {
  return results.get(areaId)?.look ?? 'none';
}

export function isAlarming(look: Look): boolean {
  return look === 'high' || look === 'up';
}

export function markOf(look: Look): string {
  return `marked mark-${LOOK_STYLES[look][1]}`;
}

/** An area with no result is nearly clear, and one with an old result is pale and dashed. */
export function paintOf(result: LayerResult | undefined): Partial<Paint> {
  const [fill] = LOOK_STYLES[result?.look ?? 'none'];
  if (!result) return { fill, stroke: fill, fillOpacity: 0.12, weight: 1.5 };
  return result.isOld
    ? { fill, stroke: fill, fillOpacity: 0.45, dashed: true }
    : { fill, fillOpacity: 0.85 };
}

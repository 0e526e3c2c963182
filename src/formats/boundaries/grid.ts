import type { Position } from './features';

/** To WGS 84 longitude and latitude. */
export type Convert = (position: Position) => Position;

export interface Grid {
  name: string;
  inDegrees: boolean;
  /**
   * The conversion that holds around a position, or null if none is good to about 15 m there. An old
   * datum's shift changes from region to region, and all of one outline must move by the same.
   */
  near: (position: Position) => Convert | null;
  /** For a lone point. It gives NaN where `near` gives null. */
  convert: Convert;
}

/** Fewer areas would make a rank meaningless, and fewer farms would tell of one neighbour. */
const MIN_PEER_AREAS = 20;
const MIN_PEER_FARMS = 5;

/** How the areas with the same crop, test and method compare with one amount. */
export interface PeerCounts {
  areas: number;
  farms: number;
  below: number;
  equal: number;
}

/** From 1 for the lowest fifth to 5 for the highest. Equal amounts share their middle rank. */
export function fifthAmong({ areas, farms, below, equal }: PeerCounts): number | null {
  if (areas < MIN_PEER_AREAS || farms < MIN_PEER_FARMS) return null;
  return Math.min(5, Math.floor((5 * (below + equal / 2)) / areas) + 1);
}

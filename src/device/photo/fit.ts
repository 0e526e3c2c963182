export interface Size {
  width: number;
  height: number;
}

/** A size scaled down so that no side exceeds `maxSide`. */
export function fit({ width, height }: Size, maxSide: number): Size {
  const scale = Math.min(1, maxSide / Math.max(width, height));
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  };
}

import type { Boundaries, FoundArea, FoundFeature } from '../../../src/formats/boundaries/read';
import type { Skipped } from './skipped-list';

/** What the user has decided about a file. */
export interface Choices {
  crs?: string;
  /** '' numbers the areas instead. */
  nameField?: string;
  /** By index. */
  tracks: number[];
  withPoints: boolean;
}

export const NO_CHOICES: Choices = { tracks: [], withPoints: false };

export interface Selection {
  areas: FoundArea[];
  skipped: Skipped[];
  nameField: string;
  nameOf: (feature: FoundFeature) => string | undefined;
}

/** What would be imported, and what would not. */
export function select(found: Boundaries, choices: Choices): Selection {
  const nameField = choices.nameField ?? found.nameField ?? '';
  const nameOf: Selection['nameOf'] = ({ properties }) =>
    nameField ? properties[nameField] : undefined;
  const accepted = [
    ...found.tracks.filter(({ index }) => choices.tracks.includes(index)),
    ...(choices.withPoints ? found.points : []),
  ];
  const taken = new Set(accepted.map(({ index }) => index));
  const skipped = found.skipped
    .filter(({ index }) => !taken.has(index))
    .map((feature) => ({ index: feature.index, reason: feature.reason, name: nameOf(feature) }));
  return { areas: [...found.areas, ...accepted], skipped, nameField, nameOf };
}

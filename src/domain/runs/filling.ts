/** Joining an instrument's wells to the layout that they were run from. */
import { groupBy } from '../group';
import { fold } from '../text';
import {
  placeOf,
  positionAt,
  problemWith,
  targetsIn,
  wellTwice,
  type PlannedWell,
  type PlateProblem,
  type PlateSize,
  type Well,
} from './wells';

export interface Layout {
  size: PlateSize;
  wells: readonly PlannedWell[];
}

/** Instruments do not export the wells that were omitted. More than this share is another plate. */
const MAY_BE_ABSENT = 0.1;

const byPosition = <W extends PlannedWell>(wells: readonly W[]): Map<string, W[]> =>
  groupBy(wells, ({ position }) => position);

/** A spreadsheet drops a code's leading zeros and its spaces. */
const nameKey = (name: string): string => fold(name).replace(/[\s-]/g, '').replace(/^0+/, '');

/** An instrument calls every well an unknown until it is told, so only what it was told can differ. */
function contradicts(read: Well, planned: PlannedWell[], targets: Set<string>): boolean {
  const [first] = planned;
  if (!first) return read.cq !== null || (read.kind === 'sample' && read.name !== '');
  const target = fold(read.target);
  if (targets.has(target) && !planned.some((one) => fold(one.target) === target)) return true;
  if (read.kind !== 'sample') return read.kind !== first.kind;
  return read.name !== '' && nameKey(read.name) !== nameKey(first.name);
}

function absentFrom(layout: Layout, read: Map<string, Well[]>): PlannedWell[] {
  const absent = layout.wells.filter(({ position }) => !read.has(position));
  const hasControl = absent.some(({ kind }) => kind === 'negative' || kind === 'positive');
  return hasControl || absent.length > MAY_BE_ABSENT * layout.wells.length ? absent : [];
}

/** Names a well's assay. A dye that serves several of the layout's targets is not one assay. */
function assayNamer(planned: Map<string, PlannedWell[]>, wells: Well[]): (well: Well) => string {
  const onlyTarget = ({ position }: Well): PlannedWell[] => {
    const own = planned.get(position) ?? [];
    return own.length === 1 ? own : [];
  };
  const channels = byPosition(wells);
  const shared = new Set(
    [...groupBy(wells, ({ target }) => target)]
      .filter(([, own]) => targetsIn(own.flatMap(onlyTarget)).length > 1)
      .map(([target]) => target),
  );
  return (well) => {
    const [slot] = onlyTarget(well);
    if (!slot || !(well.target === '' || shared.has(well.target))) return well.target;
    const isAlone = channels.get(well.position)?.length === 1;
    return isAlone ? slot.target : `${slot.target} (${well.target})`;
  };
}

function fill(layout: Layout, given: readonly Well[]): Well[] | PlateProblem {
  const placed = given.map((well) => {
    const place = placeOf(well.position, layout.size);
    return place ? { ...well, position: positionAt(...place) } : well;
  });
  const planned = byPosition(layout.wells);
  const targets = new Set(layout.wells.map(({ target }) => fold(target)));
  const problem = problemWith('other_plate', [
    ...placed.filter((well) => contradicts(well, planned.get(well.position) ?? [], targets)),
    ...absentFrom(layout, byPosition(placed)),
  ]);
  if (problem) return problem;

  const assayOf = assayNamer(planned, placed);
  return placed.flatMap((well) => {
    const own = planned.get(well.position) ?? [];
    const slot = own.find(({ target }) => fold(target) === fold(well.target)) ?? own[0];
    if (!slot) return [];
    const { kind, name } = slot;
    const quantity = kind === 'standard' ? (slot.quantity ?? well.quantity) : null;
    return { ...well, kind, name, quantity, target: assayOf(well) };
  });
}

/** A run's wells from those of its file. With no layout, a well that has no name is empty. */
export function wellsOfRun(given: readonly Well[], layout: Layout | null): Well[] | PlateProblem {
  if (layout) return wellTwice(given) ?? fill(layout, given);
  const filled = given.filter(({ kind, name }) => kind !== 'sample' || name !== '');
  return wellTwice(filled) ?? filled;
}

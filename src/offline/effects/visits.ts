import type { Unsent } from '../../client/persistence';
import {
  endVisit,
  skipPart,
  startVisit,
  takeBag,
  undoBag,
  type Visit,
} from '../../contract/sampling/visits';
import { currentCycle } from '../../domain/crop-cycles';
import { parseKitCode } from '../../domain/kits';
import { partLabel } from '../../domain/parts/part';
import { sampleName } from '../../domain/samples';
import { materialOf } from '../../domain/sampling';
import { distinctDepths, joins, withSkip } from '../../domain/visits';
import { withVisit } from '../sampled-area';
import { blankSample, withKit } from './blank-sample';
import { areaFor, effect, type LocalRecords } from './effect';

/** The device knows one visit to an area, whose id may be a colleague's once the server has joined the two. */
async function changeVisit(
  records: LocalRecords,
  areaId: string,
  item: Unsent,
  change: (visit: Visit | null) => Visit | null,
): Promise<object> {
  const area = await areaFor(records, areaId, item);
  const visit = change((await records.get('visited', areaId))?.visit ?? null);
  if (!area || !visit) return {};
  records.put('area', withVisit(area, visit, 'VALIDATION_PENDING'));
  return { visited: records.put('visited', { _id: areaId, client: area.client, visit }) };
}

const withoutBag = ({ bags }: Visit, id: string): Visit['bags'] =>
  bags.filter(({ _id }) => _id !== id);

export const VISIT_EFFECTS = [
  effect(startVisit, ({ _id = '', areaId, divisionId, order, depths, ...input }, records, item) =>
    changeVisit(records, areaId, item, (visit) => {
      const start = { divisionId, startDate: input.startDate ?? item.madeAt };
      if (visit && (visit._id === _id || joins(start, visit)))
        return { ...visit, depths: distinctDepths([...visit.depths, ...depths]) };
      const blank = { endDate: null, skips: [], bags: [] };
      return { _id, ...start, ...blank, order, depths: distinctDepths(depths) };
    }),
  ),

  effect(takeBag, async (input, records, item) => {
    const { _id = '', areaId, visitId, part, depth, folio } = input;
    const area = await areaFor(records, areaId, item);
    const { name = '' } = (await records.get('divided', areaId))?.division?.parts[part - 1] ?? {};
    const { status, samplerId } = records.put('sample', {
      ...withKit(await blankSample(records, item, _id, area?.client ?? ''), folio, undefined, item),
      ...materialOf(input, null, false),
      name: sampleName(area?.name, partLabel({ number: part, name })),
      part: { visitId, number: part },
      soilArea: area ?? null,
      cropCycle: (area && currentCycle(area)) ?? null,
      tracingStatus: input.tracingStatus,
      phenologicalStage: input.phenologicalStage,
      dateTaken: item.madeAt,
      depthTop: depth.top,
      depth: depth.bottom,
    });
    const bag = { _id, part, depth, status, samplerId, code: parseKitCode(folio) ?? folio };
    return changeVisit(
      records,
      areaId,
      item,
      (visit) => visit && { ...visit, bags: [...withoutBag(visit, _id), bag] },
    );
  }),

  effect(undoBag, async ({ areaId, sampleId }, records, item) => {
    if (item.refusal) return {};
    const sample = await records.get('sample', sampleId);
    if (sample) records.put('sample', { ...sample, status: 'CANCELLED', container: null });
    return changeVisit(
      records,
      areaId,
      item,
      (visit) => visit && { ...visit, bags: withoutBag(visit, sampleId) },
    );
  }),

  effect(skipPart, ({ areaId, part, reason }, records, item) =>
    changeVisit(
      records,
      areaId,
      item,
      (visit) => visit && { ...visit, skips: withSkip(visit.skips, part, reason) },
    ),
  ),

  effect(endVisit, ({ areaId, isOver, endDate }, records, item) =>
    changeVisit(
      records,
      areaId,
      item,
      (visit) => visit && { ...visit, endDate: isOver ? (endDate ?? item.madeAt) : null },
    ),
  ),
];

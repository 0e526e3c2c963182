import { MAX_DOSE } from '../../domain/per-land';
import { hasDecimalsBeyond } from '../../domain/pricing';
import {
  CURRENCIES,
  MAX_MONTHS,
  targetsFor,
  TREATMENT_TARGETS,
  WEEKS_A_MONTH,
} from '../../domain/proposals';
import {
  baseRevision,
  choice,
  defineCall,
  flag,
  hasRepeats,
  id,
  idOrRecord,
  list,
  name,
  notes,
  number,
  optional,
  shape,
  text,
  withRule,
  type FaultReason,
  type ObjectOf,
} from '../toolkit';
import { proposal, protocol } from './proposal';

const termFields = {
  name,
  /** Stands in for `crops` when there is only one. */
  cropName: optional(name),
  crops: optional(list(name, { max: 50 })),
  targets: optional(list(choice(TREATMENT_TARGETS), { max: 10 })),
  target: notes,
  notes,
  duration: number(1, MAX_MONTHS, { whole: true }),
  farmUnits: list(idOrRecord, { min: 1, max: 200 }),
};
export type Terms = ObjectOf<typeof termFields>;

export function cropsOf({ crops, cropName }: Terms): string[] {
  return crops?.length ? crops : [cropName ?? []].flat();
}

function termFaults(terms: Terms): Record<string, FaultReason | undefined> {
  const { targets = [], farmUnits } = terms;
  const crops = cropsOf(terms);
  const faults: Record<string, FaultReason> = {};
  if (crops.length === 0) faults.crops = 'required';
  if (!terms.target && targets.length === 0) faults.targets = 'required';
  if (targets.some((target) => !targetsFor(crops).includes(target))) faults.targets = 'not_allowed';
  for (const [field, values] of Object.entries({ crops, targets, farmUnits })) {
    if (hasRepeats(values)) faults[field] = 'repeated';
  }
  return faults;
}

const writing = {
  method: 'POST',
  access: 'manageProfits',
  effect: 'write',
  topics: ['proposals', 'samples'],
  response: shape({ success: flag, profitVersion: protocol, profit: proposal }),
} as const;

export const createProtocol = defineCall({
  ...writing,
  path: 'profit/add',
  summary: 'Creates a protocol, with `_id` if given, and its first version',
  request: withRule(shape({ ...termFields, _id: optional(id), client: id }), termFaults),
});

export const addProposal = defineCall({
  ...writing,
  path: 'profit/add-version',
  summary:
    'Adds a version to a NEW protocol, with the doses of `basedOn` and, for the same terms, its price',
  request: withRule(
    shape({
      ...termFields,
      _id: optional(id),
      client: optional(id),
      versionId: optional(id),
      profitVersionId: optional(id),
      /** The version to start from. The latest if left out. */
      basedOn: optional(id),
    }),
    (input) => ({
      ...termFaults(input),
      profitVersionId: (input.profitVersionId ?? input.versionId) ? undefined : 'required',
    }),
  ),
});

export const updateProposal = defineCall({
  ...writing,
  path: 'profit/update',
  summary:
    'Changes the version `_id` (or `versionId`) of a NEW protocol. Changed terms withdraw its price',
  request: withRule(
    shape({
      ...termFields,
      _id: optional(id),
      versionId: optional(id),
      client: optional(id),
      profitVersionId: optional(id),
      revision: baseRevision,
    }),
    (input) => ({
      ...termFaults(input),
      _id: (input._id ?? input.versionId) ? undefined : 'required',
    }),
  ),
});

const dose = withRule(
  shape({
    month: number(1, MAX_MONTHS, { whole: true }),
    week: number(1, WEEKS_A_MONTH, { whole: true }),
    productId: id,
    dose: number(0.001, MAX_DOSE),
  }),
  (entry) => ({ dose: hasDecimalsBeyond(entry.dose, 3) ? 'too_precise' : undefined }),
);

export const saveDoses = defineCall({
  ...writing,
  access: 'priceProposals',
  path: 'profit/save-doses',
  summary: "Replaces a version's price per hectare and its doses, while its protocol is NEW",
  request: withRule(
    shape({
      profitId: id,
      revision: baseRevision,
      price: optional(number(0, 10_000_000)),
      currency: optional(choice(CURRENCIES)),
      doses: list(dose, { max: 500 }),
    }),
    ({ price = 0, doses }) => {
      const slots = doses.map(({ month, week, productId }) => `${month} ${week} ${productId}`);
      const repeat = slots.findIndex((slot, index) => slots.indexOf(slot) < index);
      return {
        price: hasDecimalsBeyond(price, 2) ? 'too_precise' : undefined,
        [`doses.${repeat}.productId`]: repeat >= 0 ? 'repeated' : undefined,
      };
    },
  ),
});

export const presentProtocol = defineCall({
  ...writing,
  access: 'priceProposals',
  path: 'profit/present',
  summary:
    'Presents a NEW protocol that has a priced version to the client, after which it cannot be edited',
  request: shape({ profitVersionId: id }),
});

export const askForChanges = defineCall({
  ...writing,
  path: 'profit/ask-changes',
  summary: 'Returns a presented protocol to NEW',
  request: shape({ profitVersionId: id, reason: text(2000) }),
});

export const acceptProposal = defineCall({
  ...writing,
  path: 'profit/accept',
  summary: 'Accepts one priced version of a protocol, and plans its sampling rounds',
  request: shape({ profitId: id, profitVersionId: id, revision: baseRevision }),
});

export const finishProtocol = defineCall({
  ...writing,
  access: 'priceProposals',
  path: 'profit/finish',
  summary: 'Ends an accepted protocol, and cancels the rounds that were not started',
  request: shape({ profitVersionId: id }),
});

export const deleteProtocol = defineCall({
  ...writing,
  path: 'profit/delete',
  summary:
    'Deletes a protocol that has not been accepted. A farm deletes only a NEW one of its own',
  request: shape({ profitVersionId: id }),
  response: shape({ success: flag }),
});

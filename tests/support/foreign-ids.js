import { randomUUID } from 'node:crypto';
import { anatomyOf } from '../../src/contract/toolkit';
import { EXAMPLES, send } from './examples';
import { anyRun } from './examples/laboratory-day';
import { unique } from './examples/world';
import { identifiersIn } from './tenancy';

const at = (value, path) => path.reduce((part, key) => part?.[key], value);

function* leavesOf(struct, path = []) {
  const anatomy = anatomyOf(struct);
  if (anatomy.kind === 'list') yield* leavesOf(anatomy.item, [...path, 0]);
  else if (anatomy.kind !== 'shape') yield { path, json: anatomy.json };
  else {
    for (const [key, field] of Object.entries(anatomy.fields))
      yield* leavesOf(field, [...path, key]);
  }
}

/** The paths of a request that name a record: by their type, or by what the example has in them. */
export function idFieldsOf(call, input) {
  const names = ({ path, json }) =>
    json.format === 'uuid' ||
    json.description?.includes('urlImg') ||
    (typeof at(input, path) === 'string' &&
      !json.format &&
      identifiersIn(at(input, path)).length > 0);
  return [...leavesOf(call.request)].filter(names).map(({ path }) => path);
}

/** What a part that the example leaves out needs beside its id, to be valid. */
const FILLERS = { name: 'Filler', solubilization: 1, percentage: 1 };

export function withValue(input, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = typeof key === 'number' ? [...(input ?? [])] : { ...(input ?? FILLERS) };
  return Object.assign(copy, { [key]: withValue(copy[key], rest, value) });
}

const userId = (account) => async (world) => (await world.demo.as(account)).user.userId;

/** Where a tenant has a real id for a field that the examples leave out, by the field's path. */
const SOURCES = [
  [/distributor|memberships/i, (world) => world.distributor],
  [/laboratoryId$/, (world) => world.demo.roots[1]],
  [/client(Id)?$|holder$/, (world) => world.client],
  [/(sellerId|advisor)$/, userId('seller')],
  [/^runId$/, anyRun],
  [/^replaces$/, async (world) => (await EXAMPLES.withdrawAdvice.input(world))._id],
  [/(userId|assignedTo)$/, userId('sampler')],
  [/(areaId|areaIds\.0|cropZones\.0\._id)$/, (world) => world.id('area')],
  [/sampleId$/, (world) => world.id('sample')],
  [/cropCycleId$/, async (world) => (await world.the('area')).cropCycles[0]._id],
  [/versionId$/i, async (world) => (await world.the('protocol')).profitVersionId],
  [/^basedOn$/, async (world) => (await world.the('protocol')).profitId],
  [/(img|image|photo|qr|logo|file)$/i, (world) => world.the('photo')],
  [
    /^zone$/,
    async ({ staff }) => (await staff.post('admin/add-zone', { name: unique('Z') })).zone._id,
  ],
  [/^importId$/, async (world) => (await EXAMPLES.removeHistoryImport.input(world)).importId],
  [/^(order\.)?package/, async ({ staff }) => (await staff.get('admin/packages')).packages[0]._id],
];

/**
 * A real id of the other tenant's for one field of a call. For the `_id` that a creating call takes,
 * that tenant first makes the same call with it.
 */
export async function foreignValue(world, { call, example, input }, path) {
  if (at(input, path) !== undefined) return at(input, path);
  const source = SOURCES.find(([pattern]) => pattern.test(path.join('.')))?.[1];
  if (source) return source(world);
  if (path.at(-1) !== '_id') throw new Error(`No source of foreign ids for ${path.join('.')}`);
  const id = randomUUID();
  const made = await send(await world.demo.as(example.as), call, withValue(input, path, id));
  if (!made.ok) throw new Error(`The other tenant's own call failed: ${JSON.stringify(made.body)}`);
  return id;
}

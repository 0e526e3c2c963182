/** What a run's wells, targets and samples must be before they are stored. */
import { and, eq, inArray } from 'drizzle-orm';
import type { TargetChoice } from '../../../contract/laboratory/run';
import { hasRepeats } from '../../../contract/toolkit';
import { methodKey } from '../../../domain/readings/methods';
import { isOrganism } from '../../../domain/readings/reading';
import type { Member, RunTarget } from '../../../domain/runs/amounts';
import {
  sampleNamesIn,
  targetsIn,
  type PlannedWell,
  type PlateProblem,
} from '../../../domain/runs/wells';
import { fold } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import type { Row } from '../../platform/db/rows';
import { labTests, samples } from '../../platform/db/schema';
import { Refusal } from '../../platform/http/refusal';
import { testRowsOf } from '../catalogue/tests';
import { organismKey } from './holds';

type Listed = Row<typeof labTests>;

export function refusalFor({ reason, positions }: PlateProblem): Refusal {
  return new Refusal(reason, { wells: positions });
}

export function refuse(problem: PlateProblem | null): void {
  if (problem) throw refusalFor(problem);
}

export async function organismsOf(db: Queries, laboratoryId: string): Promise<Listed[]> {
  return (await testRowsOf(db, laboratoryId)).filter(isOrganism);
}

/** Of an organism that is listed by several methods, the one that a run does. */
export function listedAs(organisms: readonly Listed[], name: string): Listed | undefined {
  const own = organisms.filter(({ test }) => organismKey(test) === organismKey(name));
  return (
    own.find(({ method }) => methodKey(method).includes('pcr')) ??
    own.find(({ method }) => methodKey(method) !== 'plateCount') ??
    own[0]
  );
}

/** Every assay must be accounted for, so that an internal control is never dropped unseen. */
export function targetsFrom(
  wells: readonly PlannedWell[],
  choices: readonly TargetChoice[],
  organisms: readonly Listed[],
): RunTarget[] {
  const targets = targetsIn(wells).map((name): RunTarget => {
    const choice = choices.find((one) => fold(one.name) === fold(name));
    if (!choice) throw Refusal.ofField('targets', 'required');
    const { isInternal, organism, usesKeptCurve } = choice;
    if (isInternal || !organism) return { name, isInternal, test: null, kept: null };

    const listed = listedAs(organisms, organism);
    if (!listed)
      throw Refusal.ofField(`targets.${choices.indexOf(choice)}.organism`, 'not_allowed');
    const { test, kind, organismType, harm, material, unit, curve } = listed;
    const method = methodKey(listed.method) === 'plateCount' ? 'qpcr' : listed.method;
    const described = { test, kind, organismType, harm, method, material, unit };
    return { name, isInternal, test: described, kept: usesKeptCurve ? curve : null };
  });
  const tests = targets.flatMap(({ test }) => test?.test ?? []);
  if (tests.length === 0) throw Refusal.ofField('targets', 'required');
  if (hasRepeats(tests)) throw Refusal.ofField('targets', 'repeated');
  return targets;
}

/** One for each name on the plate. A sample that is newly given must be at this laboratory's bench. */
export async function membersFrom(
  db: Queries,
  run: { laboratoryId: string; wells: readonly PlannedWell[]; members: readonly Member[] },
  given: readonly Member[],
): Promise<Member[]> {
  const byName = new Map(given.map((member) => [member.name, member]));
  const members = sampleNamesIn(run.wells).map(
    (name) => byName.get(name) ?? { name, sampleId: null, mass: null, dilution: null },
  );
  const ids = members.flatMap(({ sampleId }) => sampleId ?? []);
  if (hasRepeats(ids)) throw Refusal.ofField('members', 'repeated');

  const fresh = ids.filter((id) => !run.members.some(({ sampleId }) => sampleId === id));
  const found = await db
    .select({ status: samples.status, receivedAt: samples.receivedAt })
    .from(samples)
    .where(and(inArray(samples.id, fresh), eq(samples.laboratoryId, run.laboratoryId)));
  if (found.length < fresh.length) throw new Refusal('not_found');
  if (found.some(({ status, receivedAt }) => !receivedAt || status === 'REJECTED'))
    throw new Refusal('wrong_status');
  return members;
}

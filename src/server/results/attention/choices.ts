import { and, eq, isNull, min, sql } from 'drizzle-orm';
import type * as calls from '../../../contract/results/attention';
import { starterOrganism } from '../../../domain/readings/identity';
import type { TestKind } from '../../../domain/readings/reading';
import type { Queries } from '../../platform/db/database';
import * as t from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { checkNamed, ofFarms } from '../filters';

/** A test that laboratories spell in several ways is offered once. */
async function testsOf(db: Queries, client?: string): Promise<calls.Choices['tests']> {
  const { test, kind, testKey, organizationId } = t.latestReadings;
  const rows = await db
    .select({ name: min(test), kind: sql<TestKind>`max(${kind})` })
    .from(t.latestReadings)
    .where(ofFarms(organizationId, { client }))
    .groupBy(testKey)
    .orderBy(testKey);
  return rows.map((row) => {
    const known = row.kind === 'property' ? undefined : starterOrganism(row.name ?? '');
    return { test: known?.test ?? row.name ?? '', kind: row.kind, disease: known?.disease ?? null };
  });
}

export const listResultChoices: Handler<typeof calls.listResultChoices> = async ({ db, input }) => {
  await checkNamed(db, input);
  const crops = await db
    .selectDistinctOn([t.cropCycles.crop], { crop: t.cropCycles.crop })
    .from(t.areas)
    .innerJoin(t.cropCycles, eq(t.cropCycles.areaId, t.areas.id))
    .where(ofFarms(t.areas.organizationId, input));
  const clients = await db
    .select({ _id: t.organizations.id, name: t.organizations.name })
    .from(t.organizations)
    .where(sql`${t.organizations.areaCount} > 0`)
    .orderBy(t.organizations.sortKey, t.organizations.id);
  const advisors = await db
    .selectDistinctOn([t.users.id], {
      _id: t.users.id,
      name: sql<string>`trim(${t.users.name} || ' ' || ${t.users.lastName})`,
    })
    .from(t.organizations)
    .innerJoin(t.assignments, eq(t.assignments.organizationId, t.organizations.id))
    .innerJoin(t.users, and(eq(t.users.id, t.assignments.userId), isNull(t.users.deactivatedAt)));
  const limits = await db.select({ days: t.distributors.oldAfterDays }).from(t.distributors);
  return {
    tests: await testsOf(db, input.client),
    crops: crops.map(({ crop }) => crop),
    clients,
    advisors,
    oldAfterDays:
      new Set(limits.map(({ days }) => days)).size === 1 ? (limits[0]?.days ?? null) : null,
  };
};

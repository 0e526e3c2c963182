import { inArray } from 'drizzle-orm';
import type { Measurement, OrganismReading } from '../../contract/results/measurement';
import { SOIL_TESTS, type OrganismGroup, type SoilTest } from '../../domain/results';
import type { Queries } from '../platform/db/database';
import type { Row } from '../platform/db/rows';
import { groupBy } from '../../domain/group';
import { organismReadings, soilReadings, type revisions } from '../platform/db/schema';

type Revision = Row<typeof revisions>;
type SoilRow = Row<typeof soilReadings>;
type OrganismRow = Row<typeof organismReadings>;

function present(revision: Revision, soil: SoilRow[], found: OrganismRow[]): Measurement {
  const reading = (test: SoilTest): SoilRow | null => soil.find((row) => row.test === test) ?? null;
  const inGroup = (group: OrganismGroup): OrganismReading[] =>
    found
      .filter((row) => row.group === group)
      .map((row) => ({
        ...row,
        umc: row.unit,
        possibleThreat: row.isThreat && (row.harm || true),
      }));
  const details = {
    ph: reading('ph'),
    organicMaterial: reading('organicMaterial'),
    labileCarbon: reading('labileCarbon'),
  };
  return {
    pCTests: {
      ph: details.ph?.value ?? null,
      organicMaterial: details.organicMaterial?.value ?? null,
      labileCarbon: details.labileCarbon?.value ?? null,
      texture: revision.texture || null,
      details,
    },
    microbiological: {
      threats: inGroup('threats'),
      beneficials: inGroup('beneficials'),
      notDetecteds: inGroup('notDetecteds'),
    },
    comment: revision.comment,
  };
}

/** Reads the values of many revisions in two queries, and returns a way to look each one up. */
export async function loadMeasurements(
  db: Queries,
  wanted: readonly Revision[],
): Promise<(revision: Revision) => Measurement> {
  const ids = wanted.map(({ id }) => id);
  const soilRows = await db
    .select()
    .from(soilReadings)
    .where(inArray(soilReadings.revisionId, ids));
  const organismRows = await db
    .select()
    .from(organismReadings)
    .where(inArray(organismReadings.revisionId, ids))
    .orderBy(organismReadings.position);
  const soil = groupBy(soilRows, (row) => row.revisionId);
  const found = groupBy(organismRows, (row) => row.revisionId);
  return (revision) => present(revision, soil.get(revision.id) ?? [], found.get(revision.id) ?? []);
}

export function isBlankMeasurement({ pCTests, microbiological }: Measurement): boolean {
  return (
    !pCTests.texture &&
    SOIL_TESTS.every((test) => pCTests[test] === null) &&
    Object.values(microbiological).every((readings) => readings.length === 0)
  );
}

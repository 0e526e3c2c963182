import { eq } from 'drizzle-orm';
import { latestReadings, readings } from '../../src/server/platform/db/schema';

/** What the database keeps of where an area's series stand, as lines that a test can compare. */
export async function storedLatest({ services }, areaId) {
  const rows = await services.database
    .select({
      test: readings.test,
      value: readings.value,
      level: latestReadings.level,
      change: latestReadings.change,
    })
    .from(latestReadings)
    .leftJoin(readings, eq(readings.id, latestReadings.readingId))
    .where(eq(latestReadings.areaId, areaId));
  return rows.map((row) => Object.values(row).map(String).join(' ')).sort();
}

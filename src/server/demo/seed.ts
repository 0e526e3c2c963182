import { sql } from 'drizzle-orm';
import { DEMO_PASSWORD } from '../../domain/demo';
import { installation } from '../db/schema';
import { DEMO_SEEDED } from '../installation/claim';
import type { Services } from '../services';
import { hashPassword } from '../sessions/passwords';
import { addCommerce } from './commerce';
import { dispatchSamples } from './dispatch';
import { addProjects } from './projects';
import { playSeason } from './season';
import { createStage } from './stage';
import { addTenants } from './tenants';
import { drawTerritory } from './territory';

/** Fills a new demo, in one transaction: a start that is cut short leaves nothing half made. */
export async function seedDemo(services: Services): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await services.database.transaction(async (database) => {
    const claimed = await database
      .insert(installation)
      .values({ key: DEMO_SEEDED, value: services.clock().toISOString() })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) return;

    const stage = createStage({ ...services, database }, await addTenants(database, passwordHash));
    const territory = await drawTerritory(stage);
    await playSeason(stage, territory);
    await dispatchSamples(stage);
    await addCommerce(stage, territory);
    await addProjects(stage, territory);
  });
  await services.database.execute(sql`analyze`);
}

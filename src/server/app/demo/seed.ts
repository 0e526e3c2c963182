import { lt, sql } from 'drizzle-orm';
import { DEMO_PASSWORD } from '../../../domain/demo';
import type { Database } from '../../platform/db/database';
import { installation, notifications } from '../../platform/db/schema';
import { DEMO_SEEDED } from '../../operations/installation/claim';
import type { Services } from '../../platform/services';
import { SERVER } from '../../platform/work/requester';
import { hashPassword } from '../../accounts/sessions/passwords';
import { addAdvice } from './advice';
import { addCommerce } from './commerce';
import { dispatchSamples } from './dispatch';
import { addLetterhead, addPlate } from './plates';
import { addProjects } from './projects';
import { playSeason } from './season';
import { createStage } from './stage';
import { addTenants } from './tenants';
import { drawTerritory } from './territory';
import { addTrial } from './trial';
import { addValley } from './valley';
import { planTomorrow } from './week';

const NEWS_MS = 14 * 86_400_000;

async function readOldNews(database: Database, now: Date): Promise<void> {
  const isOld = lt(notifications.createdAt, new Date(now.getTime() - NEWS_MS));
  await database.update(notifications).set({ readAt: notifications.createdAt }).where(isOld);
}

/** Fills a new demo, in one transaction: a start that is cut short leaves nothing half made. */
export async function seedDemo(services: Services): Promise<void> {
  const passwordHash = await hashPassword(SERVER, DEMO_PASSWORD);
  await services.database.transaction(async (database) => {
    const claimed = await database
      .insert(installation)
      .values({ key: DEMO_SEEDED, value: services.clock().toISOString() })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) return;

    // Its past must send nobody mail.
    const settings = { ...services.settings, smtpUrl: null };
    const stage = createStage({ ...services, settings, database });
    await addTenants(database, stage, passwordHash);
    await addLetterhead(stage);
    const territory = await drawTerritory(stage);
    await playSeason(stage, territory);
    await addPlate(stage);
    await dispatchSamples(stage);
    await addCommerce(stage, territory);
    await addProjects(stage, territory);
    await addValley(stage);
    await addTrial(stage);
    await addAdvice(stage);
    await planTomorrow(stage);
    await readOldNews(database, services.clock());
  });
  await services.database.execute(sql`analyze`);
}

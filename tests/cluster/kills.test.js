import { onTestFinished, test } from 'vitest';
import { startPostgres } from '../../scripts/support/postgres';
import { backUp, demoCopy, edafo, newDatabase, removedAfterwards } from '../support/installations';
import { KILLS, KILLS_TIMEOUT_MS, surviveKills } from '../support/kills';

test(
  `${KILLS} kills during writes to PostgreSQL lose no acknowledged sample or photo`,
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const env = { EDAFO_DATA: removedAfterwards(), DATABASE_URL: await newDatabase(postgres) };
    await edafo(['restore', await backUp(await demoCopy())], env);
    await surviveKills(env);
  },
  KILLS_TIMEOUT_MS,
);

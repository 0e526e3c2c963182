import { describeFailure } from '../log';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { errorCode, type OpenDatabase } from './database';
import { migrate } from './migrate';

const FIXES: Partial<Record<string, string>> = {
  '42501': 'Make the user in DATABASE_URL the owner of its database.',
  '0A000': "Install PostgreSQL's contrib package, which has pg_trgm.",
};

/** Opens the database as it is, whichever release wrote it. */
export async function connect({ databaseUrl, dataFolder }: Settings): Promise<OpenDatabase> {
  return databaseUrl
    ? (await import('./postgres')).openPostgres(databaseUrl)
    : (await import('./embedded/open')).openEmbedded(dataFolder);
}

export async function openDatabase(settings: Settings): Promise<OpenDatabase> {
  const opened = await connect(settings);
  try {
    await migrate(opened.database);
    return opened;
  } catch (error) {
    await opened.close();
    const fix = FIXES[errorCode(error) ?? ''];
    throw fix ? new OperatorError(`${describeFailure(error)}. ${fix}`) : error;
  }
}

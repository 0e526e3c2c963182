import type { Settings } from '../settings';
import type { OpenDatabase } from './database';
import { migrate } from './migrate';

export async function openDatabase({ databaseUrl, dataFolder }: Settings): Promise<OpenDatabase> {
  const opened = databaseUrl
    ? await (await import('./postgres')).openPostgres(databaseUrl)
    : await (await import('./embedded')).openEmbedded(dataFolder);
  try {
    await migrate(opened.database);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}

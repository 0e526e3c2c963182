import type { EdafoProcess } from './edafo-process';
import { startPostgres } from './postgres';
import { scratchDemo } from './scratch-demo';

/** Runs `work` on a new demo, on the embedded database and then on PostgreSQL. */
export async function onBothEngines(work: (edafo: EdafoProcess) => Promise<void>): Promise<void> {
  async function on(engine: string, settings: Record<string, string>): Promise<void> {
    console.log(engine);
    const edafo = await scratchDemo(settings);
    await work(edafo).finally(edafo.stop);
  }
  await on('Embedded', {});
  const postgres = await startPostgres();
  await on('PostgreSQL', { DATABASE_URL: postgres.url }).finally(postgres.stop);
}

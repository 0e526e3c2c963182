import { openArchive } from '../../operations/backup/archive-reader';
import { headerOf, restore } from '../../operations/backup/restore';
import { readSettings } from '../../platform/settings';
import { soleOperand } from './operand';

export async function restoreCommand(args: string[]): Promise<void> {
  const archive = await openArchive(soleOperand(args, 'restore FILE'));
  try {
    const { kind, createdAt } = await headerOf(archive);
    const isDemo = kind === 'demo';
    const foreign = await restore(readSettings(isDemo ? 'demo' : 'live', process.env), archive);
    const { rows, files, lost } = archive.totals;
    if (foreign.length > 0) console.log(`Left out, as not Edafo's: ${foreign.join(', ')}`);
    if (lost > 0) console.log(`${lost} files were already missing or damaged when it was made.`);
    console.log(`Restored ${rows} records and ${files} files, as of ${createdAt}.`);
    console.log(`Start it with "edafo ${isDemo ? 'demo' : 'serve'}".`);
  } finally {
    await archive.close();
  }
}

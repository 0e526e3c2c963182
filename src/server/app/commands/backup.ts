import { rmSync } from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { openArchive } from '../../operations/backup/archive-reader';
import { LOST_ENTRY, type Totals } from '../../operations/backup/format';
import { runTask } from '../control/run-task';
import { flush } from '../../platform/files/flush';
import { describeFailure } from '../../platform/log';
import { OperatorError } from '../../platform/operator-error';
import { readSettings, type Settings } from '../../platform/settings';
import { draftOf, removeAbandonedDrafts } from './backup-draft';
import { soleOperand } from './operand';

/** Reads it back as well, so that a backup that is reported can be restored. */
async function writeBackup(settings: Settings, path: string): Promise<Totals> {
  const file = await open(path, 'wx', 0o600).catch((error: unknown) => {
    throw new OperatorError(`Cannot write the backup: ${describeFailure(error)}`);
  });
  try {
    await writeFile(file, runTask(settings, 'backup'));
    await file.sync();
  } finally {
    await file.close();
  }
  const archive = await openArchive(path);
  await archive.close();
  return archive.totals;
}

export async function backupCommand(args: string[]): Promise<void> {
  const path = soleOperand(args, 'backup FILE');
  const settings = readSettings('live', process.env);
  await removeAbandonedDrafts(dirname(path));
  // Written aside and renamed, so that an earlier backup is replaced only by a whole one.
  const draft = draftOf(path);
  process.once('exit', () => rmSync(draft, { force: true }));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const { rows, files, lost } = await writeBackup(settings, draft);
  const target = lost > 0 ? `${path}.incomplete` : path;
  await rename(draft, target);
  await flush(dirname(path));
  if (lost > 0) {
    throw new OperatorError(
      `${lost} of the stored files are missing or damaged: check EDAFO_DATA and EDAFO_S3_URL. All else is in ${target}, whose ${LOST_ENTRY} lists them.`,
    );
  }
  console.log(`Backed up ${rows} records and ${files} files to ${path}`);
}

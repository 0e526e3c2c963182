import { join } from 'node:path';
import type { Settings } from '../settings';
import { prepareFolder } from './data-folder';
import { folderStore } from './folder-store';
import type { FileStore } from './store';

export async function openFileStore({ s3, dataFolder }: Settings): Promise<FileStore> {
  if (!s3) return folderStore(join(dataFolder, 'files'));
  return (await import('./s3-store')).s3Store(s3);
}

/** Finds out at the start whether photos could be stored. */
export async function checkFileStore(settings: Settings, store: FileStore): Promise<void> {
  if (settings.s3) await (await import('./s3-store')).checkS3(store);
  else await prepareFolder(settings.dataFolder);
}

import { access, constants, mkdir } from 'node:fs/promises';
import { describeFailure } from '../log';
import { OperatorError } from '../operator-error';

/** Makes the data folder, for its owner alone. */
export async function prepareFolder(dataFolder: string): Promise<void> {
  try {
    await mkdir(dataFolder, { recursive: true, mode: 0o700 });
    await access(dataFolder, constants.W_OK);
  } catch (error) {
    throw new OperatorError(
      `Cannot write in ${dataFolder} (${describeFailure(error)}). Set EDAFO_DATA to a folder that this user owns.`,
    );
  }
}

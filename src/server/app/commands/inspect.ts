import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { checkFileSize, FileError } from '../../../domain/imports';
import { recognise } from '../../../formats/recognise';
import { explain, REPORTS } from '../inspection/reports';
import { OperatorError } from '../../platform/operator-error';

const OPTIONS = { json: { type: 'boolean' }, crs: { type: 'string' } } as const;

async function bytesOf(path: string): Promise<Uint8Array> {
  const found = await stat(path).catch(() => null);
  if (!found || found.isDirectory()) throw new OperatorError(`There is no file "${path}".`);
  checkFileSize(found.size);
  return readFile(path);
}

export async function inspectCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [path, ...more] = positionals;
  if (!path || more.length > 0)
    throw new OperatorError('"inspect" takes one file. Run "edafo --help".');
  try {
    const bytes = await bytesOf(path);
    const { json, lines } = await REPORTS[await recognise(bytes)](bytes, values.crs);
    console.log(values.json ? JSON.stringify(json) : lines.join('\n'));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const needsGrid = error.problem.cause === 'grid_needed';
    const advice = needsGrid ? ' Name it with --crs, such as --crs EPSG:32614.' : '';
    throw new OperatorError(explain(error.problem) + advice);
  }
}

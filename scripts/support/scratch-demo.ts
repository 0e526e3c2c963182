import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEdafo, type EdafoProcess } from './edafo-process';

/** The built demo in a folder of its own, which goes when it is stopped. */
export async function scratchDemo(
  settings: Record<string, string> = {},
  bin?: string,
): Promise<EdafoProcess> {
  const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));
  const edafo = await startEdafo('demo', { EDAFO_DATA: folder, ...settings }, { bin });
  return {
    ...edafo,
    stop: () => edafo.stop().finally(() => rmSync(folder, { recursive: true })),
  };
}

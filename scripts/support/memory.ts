import { readFileSync, writeFileSync } from 'node:fs';

function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

/** A process's resident memory in megabytes, now and at its highest while the work lasts. */
export async function memoryDuring(
  pid: number,
  work: () => Promise<unknown>,
): Promise<{ before: number; added: number }> {
  // This resets the highest mark.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const before = megabytesOf(pid, 'VmRSS');
  await work();
  return { before, added: megabytesOf(pid, 'VmHWM') - before };
}

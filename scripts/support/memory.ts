/** A process's resident memory in megabytes, as Linux counts it. */
import { readFileSync, writeFileSync } from 'node:fs';

function megabytesOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

export function residentMemory(pid: number): number {
  return megabytesOf(pid, 'VmRSS');
}

/** The most since it started, or since `forgetPeak`. */
export function peakMemory(pid: number): number {
  return megabytesOf(pid, 'VmHWM');
}

export function forgetPeak(pid: number): void {
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
}

export async function peakMemoryDuring(pid: number, work: () => Promise<unknown>): Promise<number> {
  forgetPeak(pid);
  await work();
  return peakMemory(pid);
}

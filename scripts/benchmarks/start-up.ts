/** How long the built demo takes to be ready, new and restarted, and its memory when idle. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startEdafo } from '../support/edafo-process';
import { median, report, timed } from '../support/measure';

const RESTARTS = 5;
const IDLE_MS = 10_000;
const folder = mkdtempSync(join(tmpdir(), 'edafo-bench-'));

async function start(idle: boolean): Promise<{ milliseconds: number; megabytes: number }> {
  const [edafo, milliseconds] = await timed(() => startEdafo('demo', { EDAFO_DATA: folder }));
  if (idle) await pause(IDLE_MS);
  const kibibytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(edafo.pid)]));
  await edafo.stop();
  return { milliseconds, megabytes: (kibibytes * 1024) / 1e6 };
}

const first = await start(false);
report('First start, with the demo data made', first.milliseconds, 'ms');
report('Resident memory just after it', first.megabytes, 'MB');

const times: number[] = [];
while (times.length < RESTARTS) times.push((await start(false)).milliseconds);
report(`Restart, median of ${RESTARTS}`, median(times), 'ms');
report('Resident memory 10 s after a restart', (await start(true)).megabytes, 'MB');
rmSync(folder, { recursive: true });

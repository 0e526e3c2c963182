import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { ensureChromium, LOOPBACK_ONLY } from './chromium';

export interface PlainBrowser {
  /** Bytes that its processes have allocated and hold in memory, counting shared pages once. */
  memory: () => number;
  close: () => Promise<void>;
}

function allocatedBy(pid: string): number {
  try {
    const sizes = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').matchAll(
      /^Pss_(?:Anon|Shmem):\s+(\d+)/gm,
    );
    return 1024 * Array.from(sizes).reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0);
  } catch {
    // The process has ended since it was listed.
    return 0;
  }
}

/** Opens a page with no debugger attached, because one keeps a copy of every request's body. */
export function openPlainBrowser(profile: string, url: string): PlainBrowser {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const options = ['--headless', '--no-first-run', '--window-size=390,844', ...asRoot];
  const args = [...options, ...LOOPBACK_ONLY, `--user-data-dir=${profile}`, url];
  const browser = spawn(ensureChromium(), args, { detached: true, stdio: 'ignore' });
  const closed = once(browser, 'close');
  return {
    memory() {
      const ids = execFileSync('ps', ['-o', 'pid=', '--sid', String(browser.pid)]).toString();
      return ids
        .trim()
        .split(/\s+/)
        .reduce((sum, pid) => sum + allocatedBy(pid), 0);
    },
    async close() {
      browser.kill();
      await closed;
    },
  };
}

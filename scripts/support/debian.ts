import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const APT = '/usr/bin/apt-get';

/** Tries to install a package with apt, as root or through a sudo that asks for no password. */
export function installFromDebian(name: string): void {
  if (!existsSync(APT)) return;
  console.log(`Installing ${name}…`);
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const install = `${apt} install -y --no-install-recommends --no-upgrade ${name}`;
  const script = `${install} 2>/dev/null || { ${apt} update; ${install}; }`;
  // Suites that run side by side take turns, because apt refuses a second caller.
  spawnSync('flock', [APT, 'sh', '-c', script], { stdio: ['ignore', 'ignore', 'inherit'] });
}

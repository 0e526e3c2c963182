import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Tries to install a package with apt, as root or through a sudo that asks for no password. */
export function installFromDebian(name: string): void {
  if (!existsSync('/usr/bin/apt-get')) return;
  console.log(`Installing ${name}…`);
  const apt = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  spawnSync(`${apt} update; ${apt} install -y --no-install-recommends ${name}`, {
    stdio: ['ignore', 'ignore', 'inherit'],
    shell: true,
  });
}

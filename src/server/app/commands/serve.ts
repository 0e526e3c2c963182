import { DEMO_PASSWORD, demoEmail } from '../../../domain/demo';
import { logWarnings } from '../../operations/installation/warnings';
import { DEMO_ACCOUNTS } from '../demo/accounts';
import { log } from '../../platform/log';
import { OperatorError } from '../../platform/operator-error';
import { VERSION } from '../../platform/package';
import { firstAdministratorLink } from '../../accounts/passwords/links';
import { readSettings, type InstallationKind } from '../../platform/settings';
import { startServer, type RunningServer } from '../start';
import { fail } from './fail';

function demoAccounts(): string {
  const rows = Object.entries(DEMO_ACCOUNTS).map(
    ([account, { role }]) => `  ${demoEmail(account).padEnd(28)}${role}`,
  );
  return `All data is fictitious. The password of every account is ${DEMO_PASSWORD}\n${rows.join('\n')}`;
}

/** Later signals are ignored: npm passes on a Ctrl-C that the terminal has already sent. */
function stopOnSignal(server: RunningServer, isLogged: boolean): void {
  let isStopping = false;
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      if (isLogged) log('info', 'stopping', { signal });
      server.close().then(() => process.exit(0), fail);
    });
  }
}

async function serve(command: string, kind: InstallationKind, args: string[]): Promise<void> {
  if (args.length > 0) {
    throw new OperatorError(`"${command}" takes no arguments. Run "edafo --help".`);
  }
  const settings = readSettings(kind, process.env);
  const server = await startServer(settings);
  stopOnSignal(server, kind === 'live');
  const link = await firstAdministratorLink(server.services);
  if (link) console.log(`Create the first administrator within a day, at ${link}`);
  console.log(`Edafo is ready at ${server.url}`);
  if (kind === 'demo') return console.log(demoAccounts());
  log('info', 'started', { version: VERSION, url: server.url, pid: process.pid });
  await logWarnings(settings);
}

export const serveCommand = (args: string[]): Promise<void> => serve('serve', 'live', args);

export const demoCommand = (args: string[]): Promise<void> => serve('demo', 'demo', args);

import { DEMO_PASSWORD, demoEmail } from '../../domain/demo';
import { DEMO_ACCOUNTS } from '../demo/accounts';
import { OperatorError } from '../operator-error';
import { firstAdministratorLink } from '../passwords/links';
import { readSettings, type InstallationKind } from '../settings';
import { startServer } from '../start';
import { fail } from './fail';

function demoAccounts(): string {
  const rows = Object.entries(DEMO_ACCOUNTS).map(
    ([account, { role }]) => `  ${demoEmail(account).padEnd(28)}${role}`,
  );
  return `All data is fictitious. The password of every account is ${DEMO_PASSWORD}\n${rows.join('\n')}`;
}

async function serve(command: string, kind: InstallationKind, args: string[]): Promise<void> {
  if (args.length > 0) {
    throw new OperatorError(`"${command}" takes no arguments. Run "edafo --help".`);
  }
  const server = await startServer(readSettings(kind, process.env));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => void server.close().then(() => process.exit(0), fail));
  }
  const link = await firstAdministratorLink(server.services);
  if (link) console.log(`Create the first administrator within a day, at ${link}`);
  console.log(`Edafo is ready at ${server.url}`);
  if (kind === 'demo') console.log(demoAccounts());
}

export const serveCommand = (args: string[]): Promise<void> => serve('serve', 'live', args);

export const demoCommand = (args: string[]): Promise<void> => serve('demo', 'demo', args);

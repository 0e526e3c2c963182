#!/usr/bin/env node
import { DEMO_PASSWORD, demoEmail } from '../domain/demo';
import { DEMO_ACCOUNTS } from './demo/accounts';
import { OperatorError } from './operator-error';
import { VERSION } from './package';
import { readSettings, type InstallationKind } from './settings';

const HELP = `Usage: edafo <command>

Commands:
  serve       Serve a real installation
  demo        Serve fictitious demo data

Options:
  --help      Show this text
  --version   Show the version

Settings, as environment variables:
  PORT, HOST        Where to listen (8080, 127.0.0.1)
  EDAFO_DATA        Data folder (data/live, or data/demo for the demo)
  DATABASE_URL      Use a PostgreSQL server instead of the embedded database
  EDAFO_PUBLIC_URL  The address that people use, when behind a proxy
  EDAFO_SMTP_URL    The mail server, with EDAFO_MAIL_FROM (else links are printed here)
  EDAFO_TILES       Imagery: a preset's name, an XYZ URL template, or "none"
  GOOGLE_MAPS_KEY   Use Google Maps`;

function demoAccounts(): string {
  const rows = Object.entries(DEMO_ACCOUNTS).map(
    ([account, { role }]) => `  ${demoEmail(account).padEnd(28)}${role}`,
  );
  return `All data is fictitious. The password of every account is ${DEMO_PASSWORD}\n${rows.join('\n')}`;
}

async function serve(kind: InstallationKind): Promise<void> {
  const settings = readSettings(kind, process.env);
  const { startServer } = await import('./start');
  const server = await startServer(settings);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => void server.close().then(() => process.exit(0), fail));
  }
  const { firstAdministratorLink } = await import('./passwords/links');
  const link = await firstAdministratorLink(server.services);
  if (link) console.log(`Create the first administrator within a day, at ${link}`);
  console.log(`Edafo is ready at ${server.url}`);
  if (kind === 'demo') console.log(demoAccounts());
}

async function run([command, ...rest]: string[]): Promise<void> {
  if (command === '--version') return console.log(VERSION);
  if (command === '--help' || rest.includes('--help')) return console.log(HELP);
  if (command !== 'serve' && command !== 'demo') {
    const problem = command ? `Unknown command "${command}".` : 'A command is needed.';
    throw new OperatorError(`${problem} Run "edafo --help".`);
  }
  if (rest.length > 0)
    throw new OperatorError(`"${command}" takes no arguments. Run "edafo --help".`);
  return serve(command === 'demo' ? 'demo' : 'live');
}

function fail(error: unknown): never {
  const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const message = cause instanceof Error ? cause.message : String(cause);
  console.error(`edafo: ${message.split('\n')[0]}`);
  process.exit(1);
}

run(process.argv.slice(2)).catch(fail);

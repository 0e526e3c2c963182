#!/usr/bin/env node
import { COMMANDS } from './commands';
import { fail } from './commands/fail';
import { help } from './commands/help';
import { OperatorError } from '../platform/operator-error';
import { VERSION } from '../platform/package';

async function run([name = '', ...args]: string[]): Promise<void> {
  if (name === '--version') return console.log(VERSION);
  if (name === '--help' || args.includes('--help')) return console.log(help());
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    const problem = name ? `Unknown command "${name}".` : 'A command is needed.';
    throw new OperatorError(`${problem} Run "edafo --help".`);
  }
  return (await command.load())(args);
}

run(process.argv.slice(2)).catch(fail);

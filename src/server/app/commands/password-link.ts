import { text } from 'node:stream/consumers';
import { runTask } from '../control/run-task';
import { readSettings } from '../../platform/settings';
import { soleOperand } from './operand';

export async function passwordLinkCommand(args: string[]): Promise<void> {
  const email = soleOperand(args, 'password-link EMAIL');
  console.log(await text(runTask(readSettings('live', process.env), 'passwordLink', email)));
}

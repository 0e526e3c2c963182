import { OperatorError } from '../../platform/operator-error';

/** The one argument of a command that takes exactly one. */
export function soleOperand(args: readonly string[], usage: string): string {
  const [operand] = args;
  if (args.length === 1 && operand && !operand.startsWith('-')) return operand;
  throw new OperatorError(`Usage: edafo ${usage}`);
}

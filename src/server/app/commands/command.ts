export interface Command {
  /** What follows the command's name in the help, such as `<file>`. */
  operands: string;
  summary: string;
  /** Loaded only when asked for, so that `--help` and each command start quickly. */
  load: () => Promise<(args: string[]) => Promise<void>>;
}

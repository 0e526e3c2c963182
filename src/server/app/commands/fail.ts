import { describeFailure } from '../../platform/log';

/** Ends the process with one line that says why. */
export function fail(error: unknown): never {
  console.error(`edafo: ${describeFailure(error)}`);
  process.exit(1);
}

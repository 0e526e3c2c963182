import { errorCode } from './db/database';
import { describeFailure } from './log';

/** Something that the server depends on cannot be reached. The same call may work later. */
export class Outage extends Error {
  readonly code = 'EOUTAGE';
}

const FULL = /^(ENOSPC|EDQUOT|53100)$/;

/** Lost connections, a database that is stopping, starting or read-only, and a failing disk. */
const AWAY =
  /^(08|53|57P|58|25006|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EIO|EROFS|EOUTAGE)/;

/** The PostgreSQL driver gives these no code. */
const LOST_CONNECTION = /^Connection terminated|is not queryable|^timeout exceeded when trying/;

/** Tells a failure of the surroundings from a fault in the code. */
export function outageOf(error: unknown): 'server_full' | 'unavailable' | null {
  const code = errorCode(error) ?? '';
  if (FULL.test(code)) return 'server_full';
  return AWAY.test(code) || LOST_CONNECTION.test(describeFailure(error)) ? 'unavailable' : null;
}

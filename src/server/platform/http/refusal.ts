import type { Fault, FaultReason, Reason } from '../../../contract/toolkit';
import type { Measured } from '../../../domain/geometry/given-outline';
import type { DivisionFault } from '../../../domain/parts/part';
import failures from '../../../i18n/failures/en';
import type { Queries } from '../db/database';

interface Detail {
  fields?: Fault[];
  outline?: Measured['fault'];
  /** The positions on a plate that are at fault. */
  wells?: string[];
  division?: DivisionFault;
  /** Seconds until a limit lifts. */
  retryAfter?: number;
}

function describe(reason: Reason, { fields, outline, wells, division }: Detail): string {
  const faults = fields?.slice(0, 5).map((fault) => `${fault.path || 'body'}: ${fault.reason}`);
  const counted =
    division && `${division.reason}: ${division.names?.slice(0, 5).join(', ') ?? division.count}`;
  const cause = faults?.join('; ') ?? outline?.reason ?? wells?.slice(0, 12).join(', ') ?? counted;
  return cause ? `${failures[reason]} (${cause.replaceAll('_', ' ')})` : failures[reason];
}

/** Thrown to answer a call with a reason. The call's transaction is rolled back. */
export class Refusal extends Error {
  /** Runs in a transaction of its own after the rollback, for a refusal that must leave a mark. */
  aftermath?: (db: Queries) => Promise<unknown>;

  constructor(
    readonly reason: Reason,
    readonly detail: Detail = {},
  ) {
    super(describe(reason, detail));
  }

  /** For a rule about one field that only the server can check. */
  static ofField(path: string, reason: FaultReason): Refusal {
    return new Refusal('invalid_input', { fields: [{ path, reason }] });
  }

  toJSON(): object {
    return { error: true, message: this.message, reason: this.reason, ...this.detail };
  }
}

import type { Actor } from '../../../domain/abilities';
import type { EmbedGrant } from './grant';

/** Who is making a call. It is read afresh each time, so a changed role applies at once. */
export interface Caller extends Actor {
  /** Names the caller in idempotency keys and signed links. */
  key: string;
  userId: string;
  /** Null when the caller comes from a signed link rather than a sign-in. */
  sessionId: string | null;
  /** For a farm's user, the distributor that serves the farm. */
  distributorId: string | null;
  organizationId: string | null;
  laboratoryId: string | null;
  embed?: EmbedGrant;
}

/** Expressions that indexes hold. A query must spell one exactly so for its index to be used. */
import { sql } from 'drizzle-orm';
import { foldedText } from './columns';

/** A kept reply that is more than a few ids or a refusal. */
export const IS_LONG_REPLY = sql`length("reply") > 300`;

/** The words that an audit event holds itself. Most events have none. */
export const EVENT_WORDS = foldedText(sql`"subject_name" || ' ' || "reason"`);
export const HAS_WORDS = sql`("subject_name" <> '' or "reason" <> '')`;

export const USER_NAME = foldedText(sql`"name" || ' ' || "last_name"`);

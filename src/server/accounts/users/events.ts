import { fullName } from '../../../domain/text';
import { recordEvent, type NewEvent } from '../audit/record';
import { auditEvents } from '../../platform/db/schema';
import type { Context, PublicContext } from '../../platform/http/handler';
import type { UserRow } from './queries';

/** The event goes into the trail of the company that the user belongs to. */
function eventAbout(user: UserRow, action: string): NewEvent {
  const { id: subjectId, distributorId, organizationId, laboratoryId } = user;
  const company = { distributorId, organizationId, laboratoryId };
  return { ...company, subject: 'user', subjectId, subjectName: fullName(user), action };
}

export function recordUser(
  context: Context,
  user: UserRow,
  action: string,
  detail: Partial<NewEvent> = {},
): Promise<void> {
  return recordEvent(context, { ...eventAbout(user, action), ...detail });
}

/** For what users do to their own account through a link, when there is no caller. */
export async function recordOwnChange(
  { unscoped, now }: PublicContext,
  user: UserRow,
  action: string,
): Promise<void> {
  await unscoped
    .insert(auditEvents)
    .values({ ...eventAbout(user, action), actorId: user.id, at: now });
}

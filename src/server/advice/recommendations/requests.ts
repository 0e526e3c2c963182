/** What a grower asks of their advisor, and whom they can turn to. */
import { and, eq, sql, type SQL } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/follow-up';
import type * as staffCalls from '../../../contract/advice/recommendations';
import { can } from '../../../domain/abilities';
import { seesAssignedOnly } from '../../../domain/roles';
import type { Queries } from '../../platform/db/database';
import { takeTurn } from '../../platform/db/numbering';
import { find, insertRow, updateRow } from '../../platform/db/rows';
import { organizations, protocols, resultRequests } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { advisorsOf, PERSON_NAME } from '../../results/attention/details';
import { OPEN_REQUESTS, TREATED_AREAS } from '../../results/attention/needs';
import { involvedOrManagers, peopleWho } from '../news';
import { subjectOf, tell, type Subject } from './subject';

type FollowUp = calls.FollowUp;

/** A request is about the field, whichever of its results it was made from. */
export function sameField({ areaId, sampleId }: Subject): SQL {
  return areaId ? eq(resultRequests.areaId, areaId) : eq(resultRequests.sampleId, sampleId ?? '');
}

async function openRequests(db: Queries, subject: Subject): Promise<FollowUp['requests']> {
  const isOpen = sql`exists (select from ${OPEN_REQUESTS} and request.id = ${resultRequests.id})`;
  const rows = await db
    .select()
    .from(resultRequests)
    .where(and(sameField(subject), isOpen))
    .orderBy(resultRequests.createdAt);
  return rows.map(({ id, kind, createdAt }) => ({ _id: id, kind, at: createdAt.toISOString() }));
}

/** An accepted protocol comes before one that is still being agreed. */
async function treatmentOf(db: Queries, areaId: string): Promise<FollowUp['treatment']> {
  const { id, name, status, createdAt } = protocols;
  const [found] = await db
    .select({ _id: id, name, status })
    .from(protocols)
    .where(sql`${id} in (select protocol.id from ${TREATED_AREAS} and treated.area_id = ${areaId})`)
    .orderBy(sql`${status} <> 'ACCEPTED'`, sql`${createdAt} desc`)
    .limit(1);
  return found ?? null;
}

/** The first of those who serve the farm that has a phone number. */
async function advisorOf(db: Queries, organizationId: string): Promise<FollowUp['advisor']> {
  const people = sql<NonNullable<FollowUp['advisor']>[]>`to_json(array(
    select json_build_object('name', ${PERSON_NAME}, 'phone', person.phone)
    from ${advisorsOf(sql`${organizationId}`)}))`;
  const [farm] = await db
    .select({ people })
    .from(organizations)
    .where(eq(organizations.id, organizationId));
  return farm?.people.find(({ phone }) => phone) ?? null;
}

export const getFollowUp: Handler<typeof calls.getFollowUp> = async (context) => {
  const { db, caller, input } = context;
  const subject = await subjectOf(context, input);
  const { areaId, organizationId } = subject;
  return {
    advisor: await advisorOf(db, organizationId),
    treatment: areaId && can(caller, 'viewProfits') ? await treatmentOf(db, areaId) : null,
    requests: await openRequests(db, subject),
  };
};

/** Asking twice tells nobody twice. */
export const askAdvisor: Handler<typeof calls.askAdvisor> = async (context) => {
  const { db, unscoped, caller, input, now } = context;
  const subject = await subjectOf(context, input);
  const { organizationId, areaId, sampleId } = subject;
  const { kind } = input;
  await takeTurn(unscoped, `requests ${organizationId}`);
  const open = (await openRequests(db, subject)).find((request) => request.kind === kind);
  if (open) return { request: open };

  const asked = { organizationId, areaId, sampleId, kind, askedBy: caller.userId, createdAt: now };
  const { id } = await insertRow(db, resultRequests, asked);
  const { staff } = await peopleWho(context, 'writeAdvice', organizationId);
  const readers = involvedOrManagers(staff, ({ role }) => seesAssignedOnly(role));
  await tell(context, readers, `${kind}Asked`, subject);
  return { request: { _id: id, kind, at: now.toISOString() } };
};

export const closeRequest: Handler<typeof staffCalls.closeRequest> = async ({ db, input, now }) => {
  const { id, closedAt } = await find(db, resultRequests, input._id, { lock: true });
  if (!closedAt) await updateRow(db, resultRequests, id, { closedAt: now });
  return { success: true };
};

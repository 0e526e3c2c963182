import { and, eq } from 'drizzle-orm';
import type * as calls from '../../../contract/advice/dose-ticks';
import { addMonths, dayIn } from '../../../domain/dates';
import { storeApplication } from '../../farms/applications/records';
import { find, only } from '../../platform/db/rows';
import { applications, doses, products, proposals, protocols } from '../../platform/db/schema';
import type { Handler } from '../../platform/http/handler';
import { Refusal } from '../../platform/http/refusal';
import { unitsOf } from './units';

/** A treatment may be recorded some time after it began. An earlier date is a slip. */
const EARLY_MONTHS = 12;

export const tickDose: Handler<typeof calls.tickDose> = async (context) => {
  const { db, input, now, locale } = context;
  const { profitId: proposalId, month, week, productId, date } = input;
  const proposal = await find(db, proposals, proposalId);
  if (!proposal.acceptedAt) throw new Refusal('wrong_status');
  const { dose, product } = only(
    await db
      .select({ dose: doses.dose, product: products })
      .from(doses)
      .innerJoin(products, eq(products.id, doses.productId))
      .where(
        and(
          eq(doses.proposalId, proposalId),
          eq(doses.month, month),
          eq(doses.week, week),
          eq(doses.productId, productId),
        ),
      ),
  );
  // The schedule is the plan already.
  if (date > dayIn(now, locale.timeZone)) throw Refusal.ofField('date', 'in_future');
  const earliest = addMonths(dayIn(proposal.acceptedAt, locale.timeZone), -EARLY_MONTHS);
  if (date < earliest) throw Refusal.ofField('date', 'before_start');
  const { organizationId } = await find(db, protocols, proposal.protocolId);
  const units = await unitsOf(db, proposalId);
  const applied = { product: product.name, dose, composition: product.composition };
  await storeApplication(
    context,
    { ...applied, organizationId, date, proposalId, month, week, productId },
    units.map(({ areaId }) => areaId),
  );
  return { success: true };
};

export const untickDose: Handler<typeof calls.untickDose> = async ({ db, input }) => {
  const { proposalId, month, week, productId } = applications;
  const thisOne = and(
    eq(proposalId, input.profitId),
    eq(month, input.month),
    eq(week, input.week),
    eq(productId, input.productId),
  );
  only(await db.delete(applications).where(thisOne).returning());
  return { success: true };
};

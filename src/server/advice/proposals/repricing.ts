import { can } from '../../../domain/abilities';
import { changedTerms, withdrawsPrice, type TermValues } from '../../../domain/proposals';
import { fullName } from '../../../domain/text';
import type { Queries } from '../../platform/db/database';
import { find, updateRow } from '../../platform/db/rows';
import { proposals, users } from '../../platform/db/schema';
import type { Context } from '../../platform/http/handler';
import { announceProtocol, lastChangeRequest, recordProtocol } from './events';
import type { ProtocolRow } from './protocols';
import { unitsOf } from './units';

export async function termsOf(db: Queries, proposalId: string): Promise<TermValues> {
  const { crops, targets, months, objective, notes } = await find(db, proposals, proposalId);
  const units = await unitsOf(db, proposalId);
  // An area that has been redrawn is another surface to treat.
  const farmUnits = units.map(({ areaId, hectares }) => `${areaId} ${hectares.toFixed(2)}`);
  return { crops, targets, farmUnits, duration: months, objective, notes };
}

/**
 * Records how a version's saved terms differ from `before`. A price is for the terms that it was
 * given for, so a change withdraws it, and a client who has seen the protocol must be shown it again.
 */
export async function noteChangedTerms(
  context: Context,
  protocol: ProtocolRow,
  proposalId: string,
  before: TermValues,
): Promise<void> {
  const { db, unscoped, caller, now } = context;
  const terms = changedTerms(before, await termsOf(db, proposalId));
  if (terms.length === 0) return;
  await recordProtocol(context, protocol, 'terms', { reason: terms.join(', ') });
  const setsPrices = can(caller, 'priceProposals');
  if (!withdrawsPrice(terms, setsPrices)) return;

  const { priceCents, currency } = await find(db, proposals, proposalId);
  const mustBePresented = (await lastChangeRequest(db, protocol.id)) !== null;
  await updateRow(db, proposals, proposalId, { priceCents: null, mustBePresented });
  if (priceCents === null) return;
  const by = fullName(await find(unscoped, users, caller.userId));
  const termsChange = { by, at: now.toISOString(), terms, price: priceCents / 100, currency };
  await updateRow(db, proposals, proposalId, { termsChange });
  if (!setsPrices) await announceProtocol(context, protocol, 'needsPrice');
}

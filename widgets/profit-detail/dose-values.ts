import type { Product } from '../../src/contract/advice/products';
import type { Proposal } from '../../src/contract/advice/proposal';
import { numberToTyped, parseNumber } from '../../src/domain/numbers';
import { doseTotals, toCents, totalCents } from '../../src/domain/pricing';
import { WEEKS_A_MONTH } from '../../src/domain/proposals';

export interface DoseEntry {
  month: string;
  week: string;
  productId: string;
  dose: string;
}

export interface DoseValues {
  price: string;
  currency: string;
  doses: DoseEntry[];
}

export function doseValues({ price, currency, products }: Proposal): DoseValues {
  const doses = products.flatMap((weeks, month) =>
    weeks.flatMap((entries, week) =>
      entries.map(({ strain, dose }) => ({
        month: String(month + 1),
        week: String(week + 1),
        productId: strain._id,
        dose: numberToTyped(dose),
      })),
    ),
  );
  return { price: numberToTyped(price), currency, doses };
}

/** The last entry again, a week later. The first has no dose: the product never suggests one. */
export function nextEntry(last: DoseEntry | undefined, months: number): DoseEntry {
  if (!last) return { month: '1', week: '1', productId: '', dose: '' };
  const slot = Math.min(
    (Number(last.month) - 1) * WEEKS_A_MONTH + Number(last.week),
    months * WEEKS_A_MONTH - 1,
  );
  return {
    ...last,
    month: String(Math.floor(slot / WEEKS_A_MONTH) + 1),
    week: String((slot % WEEKS_A_MONTH) + 1),
  };
}

function amount(typed: string): number | null {
  const parsed = parseNumber(typed);
  return parsed.kind === 'number' && parsed.value >= 0 && parsed.value <= 1e7 ? parsed.value : null;
}

/** The totals of what has been typed so far, by the server's own arithmetic. */
export function typedTotals(
  { price: typed, currency, doses }: DoseValues,
  catalogue: readonly Product[],
  surface: number,
): Pick<Proposal, 'price' | 'totalPrice' | 'currency' | 'totalDose'> {
  const price = amount(typed);
  const entries = doses.flatMap(({ productId, dose }) =>
    catalogue
      .filter(({ _id }) => _id === productId)
      .map(({ composition }) => ({ composition, dose: amount(dose) ?? 0 })),
  );
  return {
    price,
    currency,
    totalPrice: price === null ? null : totalCents(toCents(price), surface) / 100,
    totalDose: doseTotals(entries, surface),
  };
}

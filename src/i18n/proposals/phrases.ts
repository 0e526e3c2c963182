import type { DoseTotal } from '../../domain/pricing';
import type { TreatmentTarget } from '../../domain/proposals';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import { doseIn, landUnit, priceIn } from '../measures';
import type { proposalWords } from '.';

type Words = TranslatorOf<typeof proposalWords>;

interface Priced {
  price: number | null;
  totalPrice: number | null;
  currency: string;
  totalDose: readonly DoseTotal[];
}

/** The fixed description of a combination of targets. */
export function describeTargets(t: Words, targets: readonly TreatmentTarget[]): string {
  return targets.map((target) => `${t(`target.${target}`)}.`).join(' ');
}

/** A version's totals as labelled lines, which the screen, its editor and the PDF share. */
export function totalLines(
  t: Words,
  format: Format,
  { price, totalPrice, currency, totalDose }: Priced,
): [string, string][] {
  const doses = (amount: (total: DoseTotal) => string): string => totalDose.map(amount).join(' + ');
  const land = landUnit(format);
  const priced = (perHectare: number): string =>
    format.units === 'us'
      ? `${priceIn(format, perHectare, currency)} (${format.money(perHectare, currency)}/Ha)`
      : format.money(perHectare, currency);
  return [
    [t('price', { land }), price === null ? t('notPriced') : priced(price)],
    [t('totalPrice'), totalPrice === null ? '' : format.money(totalPrice, currency)],
    [t('dosePerLand', { land }), doses(({ perHectare, unit }) => doseIn(format, perHectare, unit))],
    [t('totalDose'), doses(({ total, unit }) => `${format.number(total)} ${unit}`)],
  ];
}

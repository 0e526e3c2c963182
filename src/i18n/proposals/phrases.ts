import type { DoseTotal } from '../../domain/pricing';
import type { TreatmentTarget } from '../../domain/proposals';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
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
  return [
    [t('price'), price === null ? t('notPriced') : format.money(price, currency)],
    [t('totalPrice'), totalPrice === null ? '' : format.money(totalPrice, currency)],
    [
      t('dosePerHectare'),
      doses(({ perHectare, unit }) => `${format.number(perHectare)} ${unit}/Ha`),
    ],
    [t('totalDose'), doses(({ total, unit }) => `${format.number(total)} ${unit}`)],
  ];
}

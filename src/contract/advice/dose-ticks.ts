import { MAX_MONTHS, WEEKS_A_MONTH } from '../../domain/proposals';
import { day, defineCall, flag, id, number, shape } from '../toolkit';

/** One dose of the accepted version, which is `profitId`. */
const doseFields = {
  profitId: id,
  month: number(1, MAX_MONTHS, { whole: true }),
  week: number(1, WEEKS_A_MONTH, { whole: true }),
  productId: id,
};

const ticking = {
  method: 'POST',
  access: 'manageProfits',
  effect: 'write',
  topics: ['proposals', 'logbook'],
  response: shape({ success: flag }),
} as const;

export const tickDose = defineCall({
  ...ticking,
  path: 'profit/tick-dose',
  summary: "Records that a dose of an accepted version's schedule was applied on its areas",
  request: shape({ ...doseFields, date: day }),
});

export const untickDose = defineCall({
  ...ticking,
  path: 'profit/untick-dose',
  summary: 'Removes that record',
  request: shape(doseFields),
});

/** Where a thread of heavy work starts. It loads only the code of the jobs that it is given. */
import { jobRunner } from '../platform/work/jobs';
import { drawing } from '../platform/pdf/drawing';

const jobs = {
  deriveKey: async () => (await import('../accounts/sessions/derive-key')).deriveKey,
  measureOutlines: async () => (await import('../farms/areas/measuring')).measureOutlines,
  zonesOf: async () => (await import('../results/field-maps/fitting')).zonesOf,
  valuesAt: async () => (await import('../results/field-maps/fitting')).valuesAt,
  workbookRows: async () => (await import('../results/table/workbook-rows')).workbookRows,

  labelSheets: async () => drawing((await import('../sampling/kits/label-sheets')).labelSheets),
  packingList: async () =>
    drawing((await import('../sampling/shipments/packing-list')).packingList),
  resultsReport: async () => drawing((await import('../results/report/report')).resultsReport),
  profileReport: async () => drawing((await import('../results/report/profile')).profileReport),
  specimenReport: async () => drawing((await import('../results/report/specimen')).specimenReport),
  proposalReport: async () => drawing((await import('../advice/proposals/report')).proposalReport),
  outcomeReport: async () => drawing((await import('../advice/trials/report')).outcomeReport),
};

declare module '../platform/work/jobs' {
  interface JobRegister {
    jobs: typeof jobs;
  }
}

export default jobRunner(jobs);

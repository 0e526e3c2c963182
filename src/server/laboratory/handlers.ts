export {
  archiveOrganism,
  createOrganism,
  getLabCatalogue,
  saveSoilRanges,
  updateOrganism,
} from './catalogue';
export { dropCorrection, openCorrection } from './correction';
export { saveMeasurement } from './measurement';
export { publishResult } from './publication';
export { countLabQueue, listLabQueue } from './queue';
export { receiveKit } from './reception';
export { rejectSample } from './rejection';
export { saveValuation } from './valuation';
export { getWorksheet } from './worksheet';

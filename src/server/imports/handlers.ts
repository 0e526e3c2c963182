export { importAreas } from './areas';
export { importClients } from './clients';
export { importPostalCodes, listPostalTables, removePostalTable } from './postal';
export { importResults, prepareResultImport } from './results';

import { MEASUREMENT, SQUARE } from '../field-work';
import { madeBy, nothing } from './example';
import { unique } from './world';

const geometry = {
  type: 'MultiPolygon',
  coordinates: [[SQUARE.map(({ lat, lng }) => [lng, lat + 1])]],
};

export const importExamples = {
  ...madeBy('general', {
    importAreas: ({ client }) => ({ client, areas: [{ name: 'Imported', geometry }] }),
    importClients: ({ distributor }) => ({
      kind: 'prospect',
      distributor_id: distributor,
      clients: [{ companyName: unique('Huerta') }],
    }),
  }),
  ...madeBy('lab', {
    prepareResultImport: async ({ lab }) => lab.get('lab/catalogue'),
    getImportDrafts: async (world) => ({
      laboratoryId: (await world.lab.get('lab/catalogue')).laboratoryId,
      stage: 'measure',
      sampleIds: [await world.id('received')],
    }),
    importResults: async (world) => ({
      laboratoryId: (await world.lab.get('lab/catalogue')).laboratoryId,
      measurements: [{ sampleId: await world.id('received'), ...MEASUREMENT }],
    }),
  }),
  ...madeBy('admin', {
    listPostalTables: nothing,
    importPostalCodes: () => ({
      codes: [{ country: 'PT', code: '1000-001', places: [{ name: 'Lisboa' }] }],
    }),
    removePostalTable: () => ({ country: 'PT' }),
  }),
};

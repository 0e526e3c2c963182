import { madeBy } from './example';

async function history(world) {
  const rows = [
    { areaId: await world.id('area'), date: '2020-05-01', values: [{ test: 'ph', value: 6 }] },
  ];
  return { client: world.client, source: 'An earlier laboratory', rows };
}

export const resultExamples = madeBy('owner', {
  previewHistory: history,
  importHistory: history,
  listHistoryImports: (world) => ({ client: world.client }),
  removeHistoryImport: async (world) =>
    world.staff.post('results/import-history', await history(world)),
});

/** The demo's records that the elements are pointed at. `ask` makes a call as the general manager. */
export async function demoRecords(ask, owner) {
  const client = owner.user.commercialOrganizationId;
  const { folios } = await ask('samples/get-analysis-by-client', { client });
  const { soilAreas } = await ask('soilAreas/get-areas-by-client', { organizationId: client });
  const { logBooks } = await ask('logbook/get-log-books-by-clieht', { client });
  return {
    client,
    clientName: owner.user.companyName,
    folios: folios.filter(({ publishedCount }) => publishedCount > 0),
    areas: soilAreas.filter(({ cropCycles }) => cropCycles.length > 0),
    entry: logBooks.find(({ soilArea }) => soilArea),
    protocols: (await ask('profit/get-profit-filtered', { clientId: client })).profits,
    projects: (await ask(`project/get-by-client?clientId=${client}`)).projects,
  };
}

const UNKNOWN = '00000000-0000-4000-8000-000000000000';

/**
 * For each element: attributes and a text that they show; another value for one attribute and its
 * text; a text in Spanish; and attributes that name nothing.
 */
export const CASES = {
  'results-chart': ({ folios: [first, second] }) => ({
    attributes: { folio: first.folio },
    text: `Folio ${first.folio}`,
    change: ['folio', second.folio, `Folio ${second.folio}`],
    spanish: 'Descargar PDF',
    unknown: { folio: '0' },
  }),
  'area-map': ({ client, areas: [area] }) => ({
    attributes: { 'client-id': client },
    text: 'areas',
    change: ['area-id', area._id, 'Crop'],
    spanish: 'áreas',
    unknown: { 'client-id': UNKNOWN },
  }),
  'area-profile': ({ areas: [first, second] }) => ({
    attributes: { 'area-id': first._id },
    text: first.name,
    change: ['area-id', second._id, second.name],
    spanish: 'Muestras',
    unknown: { 'area-id': UNKNOWN },
  }),
  attention: () => ({
    attributes: {},
    text: 'Fusarium wilt',
    change: ['view', 'rejected', 'The laboratory rejected the last sample'],
    spanish: 'Nivel alto',
  }),
  'agronomic-form': ({ areas: [first, second] }) => ({
    attributes: { 'area-id': first._id },
    text: first.name,
    change: ['area-id', second._id, second.name],
    spanish: 'Cultivo',
    unknown: { 'area-id': UNKNOWN },
  }),
  logbook: ({ client, entry }) => ({
    attributes: { 'client-id': client },
    text: entry.areaName,
    change: ['area-id', entry.soilArea, '\u00a0Ha\n'],
    spanish: 'foto',
    unknown: { 'client-id': UNKNOWN },
  }),
  'sample-list': ({ client, areas: [area] }) => ({
    attributes: { 'client-id': client },
    text: 'Soil',
    change: ['area-id', area._id, `${area.name}\nStatus`],
    spanish: 'Suelo',
    unknown: { 'client-id': UNKNOWN },
  }),
  'client-list': ({ clientName }) => ({
    attributes: {},
    text: clientName,
    change: ['section', 'prospects', '\n0 areas'],
    spanish: 'Clientes',
  }),
  'profit-detail': ({ protocols: [first, second] }) => ({
    attributes: { 'profit-id': first._id },
    text: first.protocolName,
    change: ['profit-id', second._id, second.protocolName],
    spanish: 'Descargar PDF',
    unknown: { 'profit-id': UNKNOWN },
  }),
  'project-form': ({ projects: [first, second] }) => ({
    attributes: { 'project-id': first._id },
    text: first.projectName,
    change: ['project-id', second._id, second.projectName],
    spanish: 'Cultivo',
    unknown: { 'project-id': UNKNOWN },
  }),
};

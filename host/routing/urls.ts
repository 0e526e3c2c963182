import type { Intent } from '../../src/runtime';

type UrlTable = { [To in Intent['to']]: (intent: Extract<Intent, { to: To }>) => string };

/** A path, with one more step when there is an id for it. */
function path(base: string, id?: string): string {
  return id ? `${base}/${encodeURIComponent(id)}` : base;
}

function query(parameters: Record<string, string | undefined>): string {
  const given = Object.entries(parameters).filter((entry): entry is [string, string] =>
    Boolean(entry[1]),
  );
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

/** The one place where an intent becomes a URL. */
const URLS: UrlTable = {
  home: () => '/',
  'sign-in': ({ email }) => `/login${query({ email })}`,
  profile: () => '/profile',
  embedding: () => '/embeds',
  administration: ({ section }) => path('/admin', section),
  management: ({ section }) => path('/manage', section),
  notifications: () => '/notifications',
  'postal-codes': () => '/postal-codes',

  territory: ({ areaId }) => path('/territory', areaId),
  areas: () => '/areasList',
  'crop-cycle': ({ areaId }) => path('/agronomic-management', areaId),
  logbook: ({ areaId, afterEdit }) =>
    afterEdit ? `/logbook${query({ fromAreaDetail: 'true', areaId })}` : path('/logbook', areaId),
  'log-photos': ({ areaId }) => `/territory/addLogbook${query({ areaId })}`,
  'log-camera': ({ areaId, entryId }) => `/photoLogbook${query({ areaId, entryId })}`,
  'log-entry': ({ entryId }) => path('/detail-log', entryId),
  'new-log-entry': ({ areaId }) => `/detail-log${query({ new: 'true', areaId })}`,

  planner: () => '/planner',
  prepare: () => '/field',
  'my-areas': () => '/field/areas',
  unsent: () => '/sync',

  sampling: ({ areaId, sampleId }) => path('/sampling-end', areaId) + query({ continue: sampleId }),
  visit: ({ areaId }) => path('/visit', areaId),
  divide: ({ areaId }) => path('/parts', areaId),
  'sampling-without-area': () => '/samples-not-geo',
  samples: ({ areaId }) => path('/samples', areaId),
  sample: ({ sampleId }) => path('/sample-detail', sampleId),
  shipment: ({ sampleIds, kitType }) =>
    `/sample-guide${query({ samples: sampleIds.join(), kitType })}`,
  shipments: () => '/shipments',
  kits: () => '/kits',
  analyses: ({ areaId }) => (areaId ? path('/result-list', areaId) : '/analysis-list'),
  result: ({ folio, sampleId }) => path('/result-detail', folio) + query({ sampleId }),
  'area-profile': ({ areaId }) => path('/area', areaId),
  attention: (choice) => `/attention${query({ ...choice, to: undefined })}`,
  'advice-texts': () => '/advice-texts',
  laboratory: ({ stage, search }) => `/lab${query({ stage, search })}`,
  runs: () => '/lab/runs',
  'new-run': () => '/lab/runs/new',
  run: ({ runId }) => path('/lab/runs', runId),
  batch: ({ runId, folio, day }) => `/lab/review${query({ runId, folio, day })}`,
  'front-desk': () => '/lab/front-desk',
  turnaround: () => '/lab/turnaround',
  'lab-settings': () => '/lab/settings',
  worksheet: ({ sampleId }) => path('/lab/sample', sampleId),
  'lab-catalogue': () => '/lab/catalogue',

  clients: () => '/seller-list/client/',
  client: ({ clientId }) => `/territory${query({ clientId })}`,
  'client-form': ({ clientId }) => path('/client-form', clientId),
  prospects: () => '/seller-list/prospect/',
  'prospect-form': ({ prospectId }) =>
    prospectId ? path('/prospect-update-form', prospectId) : '/prospect-new-form',
  favourites: () => '/favorite',
  sellers: () => '/seller-list/seller/',
  proposals: () => '/profit-list',
  protocol: ({ protocolId, proposalId }) =>
    path('/profit-detail', protocolId) + query({ proposalId }),
  'new-protocol': ({ areaId, name, target }) => `/profit-form${query({ areaId, name, target })}`,
  'edit-proposal': ({ proposalId }) => path('/profit-form-update', proposalId),
  'new-proposal': ({ protocolId, basedOn }) =>
    path('/profit-form-addVersion', protocolId) + query({ basedOn }),
  products: () => '/products',
  projects: () => '/proyects-list',
  project: ({ projectId }) => path('/proyect-detail', projectId),
  'project-form': ({ projectId }) => path('/proyect-form', projectId),
};

export function urlOf(intent: Intent): string {
  return (URLS[intent.to] as (intent: Intent) => string)(intent);
}

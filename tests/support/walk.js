import { readFileSync } from 'node:fs';
import { ROUTES } from '../../host/routes';
import { can } from '../../src/domain/abilities';
import { actorOf } from '../../src/runtime/use-account';

/** Records of the owner's farm that everyone who works with it can open. */
export async function recordsOf(app) {
  const [general, client] = [await app.as('general'), await app.farmId()];
  const { samples } = await general.post('samples/get-samples-by-status', {
    client,
    status: 'VALUATED',
  });
  const finished = await general.post('samples/get-samples-by-status', {
    client,
    status: 'VALIDATED',
  });
  const { profits } = await general.post('profit/get-profit-filtered', {
    clientId: client,
    status: 'NEW',
  });
  const detail = await general.post('profit/profit-versions-detail-by-id', {
    profitId: profits[0]._id,
  });
  const [sample] = samples;
  return {
    client,
    areaId: sample.soilArea._id,
    sampleId: sample._id,
    folio: sample.folioAnalysis,
    finished: finished.samples[0]._id,
    entryId: (await general.post('logbook/get-log-books-by-clieht', { client })).logBooks[0]._id,
    runId: (await (await app.as('lab')).get('lab/runs')).runs[0]._id,
    protocol: profits[0]._id,
    proposal: detail.profits[0]._id,
    project: (await general.get(`project/get-by-client?clientId=${client}`)).projects[0]._id,
  };
}

/** What `:id` stands for, by the start of the path. */
const ID_OF = {
  '/client-form': 'client',
  '/prospect-update-form': 'client',
  '/profit-detail': 'protocol',
  '/profit-form-addVersion': 'protocol',
  '/profit-form-update': 'proposal',
  '/proyect-form': 'project',
  '/proyect-detail': 'project',
};

const QUERIES = {
  '/sample-guide': ({ finished }) => `&samples=${finished}&kitType=QPCR`,
};

function urlOf({ path }, records) {
  const filled = path.replace(/\/:(\w+)(\??)/g, (_step, name, optional) => {
    const value = records[name === 'id' ? ID_OF[path.split('/:')[0]] : name];
    if (!value && !optional) throw new Error(`The walk has no ${name} for ${path}`);
    return value ? `/${value}` : '';
  });
  return `${filled}?clientId=${records.client}${QUERIES[path]?.(records) ?? ''}`;
}

/** Every route that an account may open, as its pattern and a URL. */
export function routesFor(user, records) {
  return ROUTES.filter(({ access }) => can(actorOf(user), access)).map((route) => ({
    path: route.path,
    url: urlOf(route, records),
  }));
}

const tables = import.meta.glob('../../{src,widgets,host}/**/{en,es,pt}.ts', {
  eager: true,
  import: 'default',
});

/** The English texts that never stand in a language, apart from those that the demo's users typed. */
export function englishTo(language) {
  const textsIn = (code) =>
    Object.entries(tables)
      .filter(([path]) => path.endsWith(`/${code}.ts`))
      .flatMap(([, table]) => Object.values(table).filter((text) => typeof text === 'string'));
  const own = new Set(textsIn(language));
  const typed = Object.keys(import.meta.glob('../../src/server/app/demo/*.ts'))
    .map((path) => readFileSync(new URL(path, import.meta.url), 'utf8'))
    .join();
  return textsIn('en').filter((text) => !own.has(text) && !typed.includes(`'${text}'`));
}

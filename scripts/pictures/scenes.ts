import type { Page } from 'playwright-core';

export interface Scene {
  /** The demo account that sees it. */
  account: string;
  path: string;
  onPhone?: boolean;
  /** The links and buttons that lead from the path to the screen, by name. */
  presses?: (string | RegExp)[];
  arrange?: (page: Page) => Promise<void>;
}

function scrollTo(heading: string): Scene['arrange'] {
  return (page) =>
    page
      .getByRole('heading', { name: heading })
      .evaluate((element) => element.scrollIntoView({ block: 'start' }));
}

/** Each picture of the manual, by its file's name. */
export const SCENES: Record<string, Scene> = {
  attention: { account: 'advisor', path: '/attention' },
  'attention-map': {
    account: 'advisor',
    path: '/attention?show=map&test=Fusarium+oxysporum',
    presses: ['High: 5', 'Zoom out'],
  },
  grower: { account: 'owner', path: '/analysis-list', onPhone: true, presses: ['Folio 1000009'] },
  result: { account: 'owner', path: '/analysis-list', presses: ['Folio 1000011'] },
  territory: { account: 'owner', path: '/territory' },
  sample: {
    account: 'sampler',
    path: '/',
    onPhone: true,
    presses: ['Rancho Los Mezquites', 'List of areas', 'Los Pirules', 'Take sample'],
  },
  'field-map': {
    account: 'advisor',
    path: '/',
    presses: ['Riberas del Turbio', /^El Fresno/, /^Profile$/],
    arrange: scrollTo('Map of the field'),
  },
  planner: { account: 'coordinator', path: '/planner' },
  laboratory: { account: 'lab', path: '/lab' },
  run: { account: 'lab', path: '/lab/runs', presses: ['Viveros, placa 1'] },
  treatment: {
    account: 'advisor',
    path: '/',
    presses: ['Rancho Los Mezquites', 'Treatments', 'Phosphorus in brassicas'],
  },
  trial: {
    account: 'advisor',
    path: '/',
    presses: ['Tierras de San Pedro', 'Projects', 'Tricho 12'],
  },
};

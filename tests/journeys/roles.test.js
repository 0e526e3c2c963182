import { expect, test } from 'vitest';
import { DESKTOP, shows, useApp } from '../support/browser';

const app = useApp();

const GROWER = ['Attention', 'Territory', 'Samples', 'Results'];
const PLANNING = ['Attention', 'Clients', 'Planner'];
const ON_FOOT = ['No georeference', 'Logbook', 'Field work'];
const FIELD = ['Territory', 'Samples', ...ON_FOOT];
const BOTH = ['Treatments', 'Projects'];
const LAB = ['Laboratory', 'Front desk', 'Runs', 'Batch review', 'Turnaround', 'Tests and ranges'];
const STAFF = '/seller-list/client/';

/** Each role's first screen, menu (with a client chosen), tabs of the client list, and API rights. */
const ROLES = {
  worker: {
    start: '/territory',
    menu: [...GROWER, 'Logbook', 'Field work', 'Treatments'],
    may: ['logbook'],
  },
  owner: {
    start: '/territory',
    menu: [...GROWER, ...ON_FOOT, ...BOTH, 'Embedding', 'Administration'],
    may: ['logbook', 'draw', 'propose'],
  },
  sampler: {
    start: STAFF,
    menu: [
      'Field work',
      'Attention',
      'Clients',
      'Territory',
      'Samples',
      'No georeference',
      'Logbook',
      'Results',
    ],
    tabs: ['Prospects'],
    may: ['logbook', 'draw', 'prospect', 'switch'],
  },
  coordinator: {
    start: STAFF,
    menu: [...PLANNING, ...FIELD, 'Results'],
    tabs: ['Favourites', 'Sellers'],
    may: ['logbook', 'draw'],
  },
  seller: {
    start: STAFF,
    menu: ['Attention', 'Clients', 'Treatments', ...FIELD, 'Results', 'Advice texts'],
    tabs: ['Prospects', 'Favourites'],
    may: ['logbook', 'draw', 'propose', 'prospect'],
  },
  advisor: {
    start: STAFF,
    menu: [
      'Attention',
      'Clients',
      'Territory',
      'Results',
      'Samples',
      ...ON_FOOT,
      ...BOTH,
      'Advice texts',
    ],
    tabs: ['Prospects', 'Favourites'],
    may: ['logbook', 'draw', 'propose', 'prospect', 'project'],
  },
  manager: {
    start: STAFF,
    menu: [...PLANNING, ...FIELD, 'Results', ...BOTH, 'Advice texts'],
    tabs: ['Prospects', 'Sellers'],
    may: ['logbook', 'draw', 'propose', 'prospect', 'project', 'assign'],
  },
  general: {
    start: STAFF,
    menu: [
      ...PLANNING,
      ...FIELD,
      'Results',
      ...BOTH,
      'Kits',
      'Advice texts',
      'Products',
      'Embedding',
      'Administration',
    ],
    tabs: ['Prospects', 'Sellers'],
    may: ['logbook', 'draw', 'propose', 'prospect', 'project', 'assign'],
  },
  technician: { start: '/lab', menu: LAB, may: ['receive'] },
  lab: {
    start: '/lab',
    menu: [...LAB, 'Report and rules', 'Kits', 'Embedding', 'Administration'],
    may: ['receive', 'publish'],
  },
  admin: {
    start: '/admin',
    menu: [
      'Administration',
      'Attention',
      'Clients',
      ...FIELD,
      'Planner',
      'Results',
      ...BOTH,
      ...LAB,
      'Report and rules',
      'Kits',
      'Postal codes',
      'Embedding',
    ],
    may: ['logbook', 'draw', 'propose', 'prospect', 'project', 'assign', 'receive', 'publish'],
  },
};

const ACTIONS = {
  logbook: 'logbook/create-loogbook-client',
  draw: 'soilAreas/create-area',
  propose: 'profit/add',
  prospect: 'prospect/create-prospect',
  project: 'project/add',
  assign: 'user/assign-client',
  switch: 'user/change-distributor',
  receive: 'lab/receive',
  publish: 'lab/publish',
};

test.each(Object.entries(ROLES))(
  '%s has its own start, menu and actions',
  async (account, { start, menu, tabs, may }) => {
    const api = await app.as(account);
    for (const [action, path] of Object.entries(ACTIONS)) {
      // An empty body is invalid for those who are let in, and never read for the rest.
      expect(await api.refusal(path, {}), action).toBe(
        may.includes(action) ? '400 invalid_input' : '403 forbidden',
      );
    }

    const page = await app.visitAs(account, '/', DESKTOP);
    await page.waitForURL(start);
    const count = (role, name) => page.getByRole(role, { name, exact: true }).count();
    if (tabs) {
      await shows(page, 'Rancho Los Mezquites');
      expect(
        (await page.getByRole('tab').allTextContents()).map((tab) => tab.replace(/\d+$/, '')),
      ).toEqual(['Clients', ...tabs]);
      expect(await count('link', 'Add prospect')).toBe(Number(may.includes('prospect')));
      expect(await count('button', 'Change distributor')).toBe(Number(may.includes('switch')));
    }
    if (menu.includes('Territory')) {
      await page.goto(`/territory?clientId=${await app.farmId()}`);
      await shows(page, 'La Loma');
      expect(await count('button', 'Add area')).toBe(Number(may.includes('draw')));
    }
    const items = page.getByRole('navigation', { name: 'Menu' }).getByRole('listitem');
    await expect.poll(() => items.allTextContents()).toEqual(menu);
  },
);

import 'fake-indexeddb/auto';
import { forceCloseDatabase, IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { onTestFinished, vi } from 'vitest';
import { createConnection } from '../../src/client/connection';
import { workOffline } from '../../src/offline';
import { TIMING } from '../../src/offline/timing';

const realFetch = fetch;
// A server in this process replaces the global `Response` with one of its own.
const { constructor: Response } = await fetch('data:,');
const NEVER = new Promise(() => {});
const HOUR = 3_600_000;

/** Nothing happens by the clock, so a test decides when the outbox is tried. */
const PATIENT = {
  ...TIMING,
  read: HOUR,
  probe: HOUR,
  outcome: HOUR,
  quickUpload: HOUR,
  firstRetry: HOUR,
  lastProbe: HOUR,
  lastRetry: HOUR,
  refresh: 0,
};

/** What can become of a request. `pass` sends it to the real server. */
export const NETWORK = {
  good: (pass) => pass(),
  down: () => Promise.reject(new TypeError('Failed to fetch')),
  lostReply: (pass) => pass().then(NETWORK.down),
  portal: async () => new Response('<html>Sign in to our Wi-Fi</html>'),
  fault: async () => Response.json({ error: true, reason: 'server_fault' }, { status: 500 }),
  badGateway: (pass) => pass().then(() => new Response('Bad gateway', { status: 502 })),
  cutOff: async (pass) => new Response((await (await pass()).text()).slice(0, 20)),
  silence: () => NEVER,
};

/** Web Locks, which Node.js 20 lacks. The browser takes a lock from a tab that has died. */
function fakeLocks(phone) {
  let line = Promise.resolve();
  return {
    request(_name, _options, work) {
      const turn = line.then(() => Promise.race([work(), phone.deaths.next]));
      line = turn.catch(() => undefined);
      return turn;
    },
  };
}

/**
 * The app's real offline machinery on a phone with empty storage, talking to a real server through a
 * network that the test controls. One phone is switched on at a time.
 */
export function newPhone(url, { user, token }, { hasLocks = true, timing } = {}) {
  const tabs = new Map();
  const databases = [];
  const phone = {
    account: user,
    token,
    network: NETWORK.good,
    requests: [],
    deaths: { next: NEVER },
  };

  const factory = new IDBFactory();
  const open = factory.open.bind(factory);
  factory.open = (...args) => {
    const request = open(...args);
    request.addEventListener('success', () => databases.push(request.result));
    return request;
  };
  vi.stubGlobal('indexedDB', factory);
  vi.stubGlobal('navigator', hasLocks ? { locks: fakeLocks(phone) } : {});

  vi.stubGlobal('fetch', async (address, init) => {
    const [, id, path] = /^\/tab\/(\d+)\/api\/(.*)$/.exec(address) ?? [];
    if (!path) return realFetch(address, init);
    const tab = tabs.get(id);
    if (!tab?.isAlive) return NEVER;
    phone.requests.push(path);
    const pass = async () => {
      const reply = await realFetch(`${url}/api/${path}`, { ...init, signal: undefined });
      return new Response(await reply.arrayBuffer(), reply);
    };
    const aborted = new Promise((_resolve, reject) =>
      init.signal.addEventListener('abort', reject),
    );
    const reply = Promise.race([phone.network(pass, path, tab), aborted]);
    await reply.catch(() => undefined);
    return tab.isAlive ? reply : NEVER;
  });

  phone.openTab = () => {
    const id = String(tabs.size);
    const current = async () => phone.token;
    const direct = createConnection({
      apiBase: `/tab/${id}/api`,
      tokens: { current, renew: current },
    });
    const tab = {
      ...workOffline(direct, () => phone.account, { ...PATIENT, ...timing }),
      isAlive: true,
    };
    const death = new Promise((resolve) => {
      /** Ends the tab wherever it is: what it has asked the network is never answered. */
      tab.kill = () => {
        tab.isAlive = false;
        tab.close();
        resolve('died');
        phone.deaths.announce?.();
        awaitDeath();
      };
    });
    /** What the work gives, or `'died'` if the tab does first. */
    tab.unlessDead = (work) => Promise.race([work, death]);
    tabs.set(id, tab);
    return tab;
  };
  function awaitDeath() {
    phone.deaths.next = new Promise((resolve) => (phone.deaths.announce = resolve));
  }
  awaitDeath();

  /** As a phone does to a page in the background. */
  phone.closeDatabases = () => databases.splice(0).forEach(forceCloseDatabase);

  /** Makes every write to these stores fail, until the returned function is called. */
  phone.fillStorage = (...stores) => {
    const spies = ['put', 'add'].map((method) => {
      const real = IDBObjectStore.prototype[method];
      return vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...args) {
        if (stores.length > 0 && !stores.includes(this.name)) return real.apply(this, args);
        throw new DOMException('No room', 'QuotaExceededError');
      });
    });
    return () => spies.forEach((spy) => spy.mockRestore());
  };

  phone.switchOff = () => tabs.forEach((tab) => tab.kill());
  onTestFinished(() => {
    phone.switchOff();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
  return phone;
}

import { TransactionRollbackError } from 'drizzle-orm';
import { vi } from 'vitest';
import { tablesOf } from '../../src/server/operations/backup/catalogue';
import { sessions } from '../../src/server/platform/db/schema';
import { issueToken } from '../../src/server/accounts/sessions/tokens';
import { apiClient } from './api';
import { company } from './examples/world';
import { invite } from './people';

export const ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

/** Ids, kit codes and folios. */
export function identifiersIn(value) {
  const pattern = new RegExp(`${ID.source}|(?<=")\\d{7}(?:\\d{7})?(?=")`, 'g');
  return JSON.stringify(value).match(pattern) ?? [];
}

/** A new sign-in, made without the cost of hashing a password. */
export async function sessionOf({ url, services: { database } }, userId) {
  const expiresAt = new Date(Date.now() + 86_400_000);
  const [session] = await database.insert(sessions).values({ userId, expiresAt }).returning();
  const api = apiClient(url, await issueToken(database, session.id, new Date()));
  return { ...api, user: (await api.get('user/me')).user };
}

/**
 * A second distributor with its own laboratory, farm and a user of each role, made through the
 * administration calls. It stands in for `demo`, so that examples can be made for it too.
 */
export async function anotherTenant(demo) {
  const admin = await demo.as('admin');
  const { laboratory } = await admin.post('admin/add-laboratory', { name: 'Rival laboratory' });
  const rival = { name: 'Rival distributor', laboratoryId: laboratory._id };
  const { distributor } = await admin.post('admin/add-distributor', rival);
  const { client } = await admin.post('prospect/create-farm', {
    ...company(),
    distributor_id: distributor._id,
  });

  const users = { admin };
  const homes = [
    [distributor, 'general manager seller advisor coordinator sampler'],
    [client, 'owner worker'],
    [laboratory, 'lab technician'],
  ];
  for (const [{ _id: companyId }, accounts] of homes) {
    for (const account of accounts.split(' ')) {
      const { _id } = await invite(admin, (await demo.as(account)).user.role, { companyId });
      users[account] = await sessionOf(demo, _id);
    }
  }
  await users.general.post('kits/generate', { holder: client._id, count: 100 });
  await users.general.post('admin/add-package', { name: 'Rival', laboratoryId: laboratory._id });
  await users.general.post('product/add', { name: 'Rival', composition: 'SOLID' });
  const roots = [distributor._id, laboratory._id];
  return { ...demo, as: async (account) => users[account], farmId: async () => client._id, roots };
}

/** Runs `work` while the server answers each write as usual, and then rolls it back. */
export async function undoingWrites({ services: { database } }, work) {
  const transaction = database.transaction.bind(database);
  const undoing = vi.spyOn(database, 'transaction').mockImplementation(async (write) => {
    let reply;
    await transaction(async (tx) => {
      reply = await write(tx);
      tx.rollback();
    }).catch((error) => {
      if (!(error instanceof TransactionRollbackError)) throw error;
    });
    return reply;
  });
  return work().finally(() => undoing.mockRestore());
}

const BUSY_TABLES = [
  'mail_queue',
  'push_queue',
  'webhook_queue',
  'webhook_deliveries',
  'rate_limits',
];

async function overTables(database, select) {
  const tables = [...(await tablesOf(database)).keys()].filter(
    (name) => !BUSY_TABLES.includes(name),
  );
  // With a name it is planned once, and planning it takes longer than running it.
  const query = { name: crypto.randomUUID(), text: tables.map(select).join(' union all ') };
  return async () => (await database.$client.query(query)).rows;
}

/** Gives a function whose answer changes with any insert, update or delete, and names the table. */
export function watchWrites({ services: { database } }) {
  return overTables(
    database,
    (table) =>
      `select '${table}' as name, count(*) || ' ' || sum(xmin::text::bigint) as state from ${table}`,
  );
}

/**
 * Gives a function from some rows' ids to the identifiers of all that hangs from them, by any
 * column that holds an id. It shares no code with the rules that it is used to check.
 */
export async function readOwnership({ services: { database } }) {
  const read = await overTables(database, (table) => `select to_jsonb(r) as row from ${table} r`);
  const rows = (await read()).map(({ row }) => row).filter(({ id }) => id);
  return (roots, { except = /^$/ } = {}) => {
    const owned = new Set(roots);
    for (let size = 0; size < owned.size;) {
      size = owned.size;
      for (const row of rows) {
        const refers = ([column, value]) =>
          column.endsWith('_id') && !except.test(column) && owned.has(value);
        if (!Object.entries(row).some(refers) && !owned.has(row.uploaded_by)) continue;
        for (const name of [row.id, row.code, row.folio]) if (name) owned.add(name);
      }
    }
    return owned;
  };
}

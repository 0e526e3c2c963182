import { randomBytes } from 'node:crypto';
import type { Database } from '../../platform/db/database';
import { installation } from '../../platform/db/schema';
import { OperatorError } from '../../platform/operator-error';
import { PUSH_KEY } from '../../platform/push/keys';
import type { InstallationKind } from '../../platform/settings';

export const DEMO_SEEDED = 'demo_seeded';
export const SIGNING_KEY = 'signing_key';

/**
 * Marks new data as a demo or a real installation, for good. Demo accounts have a published
 * password, so the two must never mix.
 */
export async function claimInstallation(
  database: Database,
  kind: InstallationKind,
): Promise<{ signingKey: Buffer; needsDemoData: boolean }> {
  await database
    .insert(installation)
    .values([
      { key: 'kind', value: kind },
      { key: SIGNING_KEY, value: randomBytes(32).toString('hex') },
      { key: PUSH_KEY, value: randomBytes(32).toString('base64url') },
    ])
    .onConflictDoNothing();
  const rows = await database.select().from(installation);
  const facts = new Map(rows.map(({ key, value }) => [key, value]));

  if (facts.get('kind') !== kind) {
    const [holds, command] =
      kind === 'demo' ? ['a real installation', 'serve'] : ['a demo', 'demo'];
    throw new OperatorError(
      `This data is ${holds}. Run "edafo ${command}", or point EDAFO_DATA or DATABASE_URL elsewhere.`,
    );
  }
  return {
    signingKey: Buffer.from(facts.get(SIGNING_KEY) ?? '', 'hex'),
    needsDemoData: kind === 'demo' && !facts.has(DEMO_SEEDED),
  };
}

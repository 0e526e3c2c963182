import { createConnection } from '../../src/client/connection';
import {
  createEmbedKey,
  listEmbedKeys,
  revokeEmbedKey,
} from '../../src/contract/partners/embed-access';
import { getInstallation } from '../../src/contract/operations/installation';
import { filterProtocols } from '../../src/contract/advice/proposals';
import { getResults, listClientAnalyses } from '../../src/contract/results/results';
import { signIn, type Account } from '../../src/contract/accounts/sessions';
import type { ReplyOf } from '../../src/contract/toolkit';
import { DEMO_PASSWORD, demoEmail } from '../../src/domain/demo';
import { grantableBy } from '../../src/domain/embed-grants';

type Call = ReturnType<typeof createConnection>['call'];

interface Person {
  call: Call;
  account: Account;
}

export interface Setup {
  /** What the pages' `{{placeholders}}` and the token endpoints are given. */
  facts: Record<
    'edafo' | 'distributorId' | 'clientId' | 'clientName' | 'areaId' | 'folio' | 'profitId',
    string
  >;
  keys: { distributor: string; laboratory: string };
  /** The id of the distributor's key. */
  keyId: string;
  /** A published sample of the folio. */
  sampleId: string;
  people: { general: Person; lab: Person };
  tilesUrl: string | undefined;
}

const KEY_NAME = 'Examples';

async function as(edafo: string, name: string): Promise<Person> {
  let token = '';
  const { call } = createConnection({
    apiBase: `${edafo}/api`,
    tokens: { current: async () => token, renew: async () => null },
  });
  const { user } = await call(signIn, { email: demoEmail(name), password: DEMO_PASSWORD });
  token = user.token;
  return { call, account: user };
}

/** A key cannot be read back, so each start revokes the last one and makes another. */
async function freshKey(
  { call, account }: Person,
  origin: string,
): Promise<ReplyOf<typeof createEmbedKey>> {
  for (const { _id, name, revokedAt } of (await call(listEmbedKeys, {})).keys) {
    if (name === KEY_NAME && !revokedAt) await call(revokeEmbedKey, { _id });
  }
  const abilities = grantableBy({
    role: account.role,
    permissions: account.roles[0]?.permissions ?? [],
  });
  return call(createEmbedKey, { name: KEY_NAME, origins: [origin], abilities });
}

/** Does what a partner does once in the app: makes a key for its site, and looks up its ids. */
export async function setUp(edafo: string, origin: string): Promise<Setup> {
  const [general, lab, owner] = await Promise.all([
    as(edafo, 'general'),
    as(edafo, 'lab'),
    as(edafo, 'owner'),
  ]);
  const { call } = general;
  const clientId = owner.account.commercialOrganizationId ?? '';
  const { folios } = await call(listClientAnalyses, { client: clientId });
  const folio = folios.findLast(({ status }) => status === 'VALUATED')?.folio ?? '';
  const { receptions } = (await call(getResults, { folio })).analysis;
  const { profits } = await call(filterProtocols, { clientId });
  const [distributor, laboratory] = [await freshKey(general, origin), await freshKey(lab, origin)];
  return {
    facts: {
      edafo,
      distributorId: general.account.distributionOrganizationId ?? '',
      clientId,
      clientName: owner.account.companyName ?? '',
      areaId: receptions[0]?.container.sample.soilArea?._id ?? '',
      folio,
      profitId: profits.at(-1)?._id ?? '',
    },
    keys: { distributor: distributor.secret, laboratory: laboratory.secret },
    keyId: distributor.key._id,
    sampleId: receptions[0]?.container.sample._id ?? '',
    people: { general, lab },
    tilesUrl: (await call(getInstallation, {})).map.tiles?.url,
  };
}

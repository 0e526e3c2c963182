/** `edafo/client`, for a partner's server. */
import { Webhook } from 'standardwebhooks';
import { issueEmbedToken, type NamedScope } from '../../contract/partners/embed-access';
import type { EventBody, EventData } from '../../contract/partners/webhook-events';
import type { Advice } from '../../contract/results/advice';
import type { Call, InputOf, ReplyOf } from '../../contract/toolkit';
import type { Language } from '../../domain/language';
import { createConnection } from '../connection';
import type { TokenSource } from '../tokens';
import * as reads from './reads';

export { WebhookVerificationError } from 'standardwebhooks';
export type { EventData };
export { ApiError } from '../api-error';

type Reads = typeof reads;
type Reader = {
  [Name in keyof Reads]: (input: InputOf<Reads[Name]>) => Promise<ReplyOf<Reads[Name]>>;
};

interface ClientOptions {
  url: string;
  apiKey: string;
  language?: Language;
}

interface Client {
  token: (wish: InputOf<typeof issueEmbedToken>) => Promise<ReplyOf<typeof issueEmbedToken>>;
  within: (scope: NamedScope) => Reader;
  sampleOf: (ids: { clientId: string; sampleId: string }) => ReturnType<Reader['getSample']>;
  resultsOf: (ids: { folio: string }) => ReturnType<Reader['getResults']>;
  adviceOf: (ids: EventData['advice.written']) => Promise<Advice | undefined>;
  proposalOf: (ids: EventData['proposal.accepted']) => ReturnType<Reader['getProposal']>;
}

/** Keeps one token until Edafo refuses it. A failure to get one is not kept. */
function keptToken(trade: () => Promise<{ token: string }>): TokenSource {
  let kept: string | undefined;
  const renew = async (): Promise<string> => (kept = (await trade()).token);
  return { current: async () => kept ?? renew(), renew };
}

export function createClient({ url, apiKey, language }: ClientOptions): Client {
  if (!apiKey) throw new TypeError('createClient needs an apiKey');
  const apiBase = new URL('/api', url).href;
  const signedOut = { current: async () => null, renew: async () => null };
  const { call: callWithKey } = createConnection({ apiBase, tokens: signedOut });
  const token: Client['token'] = (wish) => callWithKey(issueEmbedToken, wish, { token: apiKey });

  function within(scope: NamedScope): Reader {
    const { call } = createConnection({ apiBase, tokens: keptToken(() => token({ scope })) });
    const methods = Object.entries<Call>(reads).map(([name, read]) => [
      name,
      (input: unknown) => call(read, input, { language }),
    ]);
    return Object.fromEntries(methods) as Reader;
  }

  const resultsOf: Client['resultsOf'] = ({ folio }) => within({ folio }).getResults({ folio });

  async function adviceOn(folio: string | null, areaId: string): Promise<Advice[]> {
    if (folio) return (await resultsOf({ folio })).advice;
    return (await within({ areaId }).getAreaProfile({ areaId })).advice;
  }

  return {
    token,
    within,
    resultsOf,
    sampleOf: ({ clientId, sampleId }) => within({ clientId }).getSample({ id: sampleId }),
    adviceOf: async ({ adviceId, folio, areaId }) =>
      (await adviceOn(folio, areaId ?? '')).find(({ _id }) => _id === adviceId),
    proposalOf: ({ clientId, proposalId }) =>
      within({ clientId }).getProposal({ profitId: proposalId }),
  };
}

type AnyHeaders = Headers | Record<string, string | string[] | undefined>;

export function verifyWebhook(
  secret: string,
  body: string | Uint8Array,
  headers: AnyHeaders,
): EventBody & { id: string } {
  const given = new Headers(headers as HeadersInit);
  const event = new Webhook(secret).verify(body, Object.fromEntries(given)) as EventBody;
  return { ...event, id: given.get('webhook-id') ?? '' };
}

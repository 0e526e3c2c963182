import * as reads from '../../src/client/partner/reads';
import { issueEmbedToken } from '../../src/contract/partners/embed-access';
import { EVENT_BODIES } from '../../src/contract/partners/webhook-events';
import { anatomyOf, FAULT_REASONS, type Call, type Of } from '../../src/contract/toolkit';
import { LANGUAGES } from '../../src/domain/language';
import failures from '../../src/i18n/failures/en';

const union = (words: readonly unknown[]): string =>
  words.map((word) => JSON.stringify(word)).join(' | ');

const PRIMITIVES: Partial<Record<string, string>> = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
};

function bareTypeOf(struct: Of): string {
  const anatomy = anatomyOf(struct);
  if (anatomy.kind === 'link') return 'string';
  if (anatomy.kind === 'list') return `(${typeOf(anatomy.item)})[]`;
  if (anatomy.kind === 'leaf') {
    const { enum: words, type } = anatomy.json;
    return Array.isArray(words) ? union(words) : (PRIMITIVES[String(type)] ?? 'unknown');
  }
  const fields = Object.entries(anatomy.fields).map(
    ([key, field]) => `${JSON.stringify(key)}${field.is(undefined) ? '?' : ''}: ${typeOf(field)};`,
  );
  return `{ ${fields.join(' ')} }`;
}

function typeOf(struct: Of): string {
  return bareTypeOf(struct) + (struct.is(null) ? ' | null' : '');
}

function membersOf<Item>(
  items: Record<string, Item>,
  line: (name: string, item: Item) => string,
): string {
  return Object.entries(items)
    .map(([name, item]) => line(name, item))
    .join('\n');
}

/** The declarations of `edafo/client`. Every request, reply and event comes from the contract. */
export function clientTypings(): string {
  return `
    export type TokenRequest = ${typeOf(issueEmbedToken.request)};
    export type Token = ${typeOf(issueEmbedToken.response)};
    /** Exactly one of its fields. */
    export type Scope = TokenRequest['scope'];

    export interface Requests {
      ${membersOf<Call>(reads, (name, { request }) => `${name}: ${typeOf(request)};`)}
    }

    export interface Replies {
      ${membersOf<Call>(reads, (name, { response }) => `${name}: ${typeOf(response)};`)}
    }

    export interface Reader {
      ${membersOf<Call>(
        reads,
        (name, { summary }) => `/** ${summary}. */
          ${name}(request: Requests['${name}']): Promise<Replies['${name}']>;`,
      )}
    }

    export interface EventData {
      ${membersOf<{ summary: string; data: Of }>(
        EVENT_BODIES,
        (type, { summary, data }) => `/** ${summary}. */\n'${type}': ${typeOf(data)};`,
      )}
    }

    /** \`id\` is the same when an event is sent again. \`timestamp\` is when it happened. */
    export type WebhookEvent = {
      [Type in keyof EventData]: { id: string; type: Type; timestamp: string; data: EventData[Type] };
    }[keyof EventData];

    export interface ClientOptions {
      /** Where Edafo is, such as \`https://edafo.example\`. */
      url: string;
      apiKey: string;
      /** That of the PDFs that replies link to. */
      language?: ${union(LANGUAGES)};
    }

    export interface Client {
      /** Trades the key for a ten-minute token, to pass on to a page. */
      token(request: TokenRequest): Promise<Token>;
      /** Reads inside one scope. It gets its own token, and renews it. */
      within(scope: Scope): Reader;
      /** The sample that an event's \`data\` names. */
      sampleOf(data: { clientId: string; sampleId: string }): Promise<Replies['getSample']>;
      /** The folio that an event's \`data\` names, with all its published samples. */
      resultsOf(data: { folio: string }): Promise<Replies['getResults']>;
      /** The advice that an event's \`data\` names. Undefined once it is withdrawn or replaced. */
      adviceOf(data: EventData['advice.written']): Promise<Replies['getResults']['advice'][number] | undefined>;
      /** The proposal that an event's \`data\` names, with its protocol. */
      proposalOf(data: EventData['proposal.accepted']): Promise<Replies['getProposal']>;
    }

    export function createClient(options: ClientOptions): Client;

    /** Checks a delivery's signature and age, and gives its event. Pass the body exactly as it came. */
    export function verifyWebhook(
      secret: string,
      body: string | Uint8Array,
      headers: Headers | Record<string, string | string[] | undefined>,
    ): WebhookEvent;

    /** What \`verifyWebhook\` throws for a delivery that is not Edafo's, or is over five minutes old. */
    export class WebhookVerificationError extends Error {}

    /** What every failed call rejects with. */
    export class ApiError extends Error {
      readonly reason: ${union(Object.keys(failures))};
      readonly fields: readonly { path: string; reason: ${union(FAULT_REASONS)}; min?: number; max?: number }[];
      /** False when the same call may succeed later. */
      readonly isFinal: boolean;
    }`;
}

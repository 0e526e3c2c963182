import {
  createClient,
  verifyWebhook,
  WebhookVerificationError,
  type EventData,
} from 'edafo/client';
import type { Site } from '../site';

export interface NewResult {
  folio: string;
  sampleId: string;
  place: string;
  isCorrection: boolean;
  at: string;
}

export interface Inbox {
  /** Answers Edafo's deliveries. */
  receive: (request: Request) => Promise<Response>;
  newest: () => NewResult[];
}

const SHOWN = 8;

/** Learns of new results from Edafo's webhook. A real intranet would keep them in its database. */
export function openInbox({ edafo: url, apiKey, clientId }: Site, secret: string): Inbox {
  const edafo = createClient({ url, apiKey });
  // By the event's id, because an event can arrive more than once.
  const results = new Map<string, NewResult>();

  /** An event holds only ids, so even the name of its field must be asked for. */
  async function placeOf(data: EventData['result.published']): Promise<string> {
    const { measure } = (await edafo.resultsOf(data)).results_measure;
    return measure.find(({ sample }) => sample === data.sampleId)?.areaName ?? '';
  }

  async function note(request: Request): Promise<void> {
    const event = verifyWebhook(secret, await request.text(), request.headers);
    if (event.type !== 'result.published' && event.type !== 'result.corrected') return;
    const { id, data, timestamp: at } = event;
    if (data.clientId !== clientId) return;
    const { folio, sampleId } = data;
    const isCorrection = event.type === 'result.corrected';
    results.set(id, { folio, sampleId, isCorrection, at, place: await placeOf(data) });
  }

  return {
    async receive(request) {
      try {
        await note(request);
        return new Response(null, { status: 204 });
      } catch (error) {
        // Edafo sends an event again after any answer that is not a success.
        return new Response(null, {
          status: error instanceof WebhookVerificationError ? 401 : 500,
        });
      }
    },
    newest: () => [...results.values()].sort((a, b) => b.at.localeCompare(a.at)).slice(0, SHOWN),
  };
}

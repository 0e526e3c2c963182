import { Hono } from 'hono';
import { openInbox } from '../../examples/intranet/webhook';
import { reasonOf } from '../../src/client/api-error';
import { openCorrection, publishResult } from '../../src/contract/laboratory/laboratory';
import { saveWebhook } from '../../src/contract/partners/webhooks';
import type { Setup } from './setup';

/** Gives the webhook's secret, or null if the demo may not post to this address. */
async function subscribe({ people, keyId }: Setup, url: string): Promise<string | null> {
  try {
    const events = ['result.published' as const, 'result.corrected' as const];
    return (await people.general.call(saveWebhook, { keyId, url, events })).secret;
  } catch (error) {
    if (reasonOf(error) === 'invalid_input') return null;
    throw error;
  }
}

/** Plays the laboratory. A correction can be published again and again, and changes no value. */
async function republish({ people, sampleId }: Setup): Promise<void> {
  const { call } = people.lab;
  const result = { sampleId, stage: 'measure' as const };
  await call(openCorrection, { ...result, reason: 'Checked again, for the intranet example' });
  await call(publishResult, result);
}

/** The intranet's own server: its webhook, its list of new results, and a way to cause one. */
export async function intranetServer(setup: Setup, origin: string): Promise<Hono> {
  const server = new Hono();
  const secret = await subscribe(setup, `${origin}/intranet/webhook`);
  if (!secret) {
    const advice = `The demo may not post here. Stop it and run the examples alone, or start it with EDAFO_WEBHOOK_HOSTS=${new URL(origin).host}.`;
    console.log(advice);
    return server
      .get('/news', (http) => http.json([]))
      .post('/publish', (http) => http.text(advice));
  }

  const inbox = openInbox({ ...setup.facts, apiKey: setup.keys.distributor }, secret);
  return server
    .post('/webhook', (http) => inbox.receive(http.req.raw))
    .get('/news', (http) => http.json(inbox.newest()))
    .post('/publish', async (http) => {
      const outcome = await republish(setup).then(
        () => 'The laboratory has published. Edafo is telling this site.',
        (error: unknown) => `The laboratory could not publish: ${reasonOf(error)}.`,
      );
      return http.text(outcome);
    });
}

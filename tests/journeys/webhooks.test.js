import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/support/free-port';
import { button, link, review, shows, useApp } from '../support/browser';
import { makeKey } from '../support/embeds';
import { finishedSample, publishedSample } from '../support/field-work';
import { hookUp, startReceiver } from '../support/webhooks';

const app = useApp();
const NARROW = { viewport: { width: 360, height: 900 } };
const WIDE = { width: 1440, height: 900 };

async function reviewBothWidths(page, name) {
  for (const viewport of [WIDE, NARROW.viewport]) {
    await page.setViewportSize(viewport);
    await review(page, name, { walking: true });
  }
}

test('an owner sets up a webhook, tests it, mends it after a 410 and changes its secret', async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const owner = await app.as('owner');
  const { id: keyId } = await makeKey(owner);
  const page = await app.visitAs('owner', '/embeds', NARROW);
  const top = page.getByRole('dialog').last();
  async function takeSecret() {
    const secret = await page
      .getByRole('group', { name: 'Signing secret' })
      .locator('pre')
      .innerText();
    await button(page, 'I have stored it').click();
    return secret;
  }
  const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers).type;

  await button(page, 'Add a webhook').waitFor();
  await reviewBothWidths(page, 'webhook-keys');
  await button(page, 'Add a webhook').click();
  await button(page, 'Set up a webhook').click();
  await page.getByLabel('Address').fill(`http://localhost:${receiver.port}/`);
  await button(page, 'Save').click();
  await shows(page, 'Enter an https:// address');
  await reviewBothWidths(page, 'webhook-form');
  await page.getByLabel('Address').fill(receiver.url);
  await button(page, 'Save').click();
  const secret = await takeSecret();
  await button(page, 'Send a test event').click();
  await shows(page, 'Answered 200');
  expect(verify(secret, receiver.requests[0])).toBe('webhook.test');

  receiver.answerWith(410);
  await button(page, 'Resend').click();
  await shows(page, 'your server answered 410 Gone');
  await finishedSample(app);
  // An event that still waits when the webhook is turned on again is sent, and not missed.
  const newest = async () => (await owner.post('webhooks/log', { keyId })).deliveries[0];
  await expect.poll(newest).toMatchObject({ event: 'sample.finished', state: 'failed' });
  receiver.answerWith(204);
  await reviewBothWidths(page, 'webhook-off');
  await button(page, 'Turn on again').click();
  await button(page, 'Save').click();
  await button(page, 'Change secret').click();
  await button(top, 'Change secret').click();
  const changed = await takeSecret();
  await shows(page, 'The previous secret also works');
  await button(page, 'Resend what was missed').click();
  await shows(page, 'Answered 204');
  await top.locator('summary').first().click();
  await reviewBothWidths(page, 'webhook-log');
  expect(verify(changed, receiver.requests.at(-1))).toBe('sample.finished');

  await button(page, 'Remove webhook').click();
  await button(top, 'Remove webhook').click();
  await button(page, 'Set up a webhook').waitFor();
});

test.each([
  ['es-MX', 'general', 'Próximo intento'],
  ['pt-BR', 'lab', 'Próxima tentativa'],
])('a failing webhook reads well in %s', async (locale, account, nextAttempt) => {
  const hook = await hookUp(await app.as(account), ['sample.finished', 'result.corrected']);
  hook.receiver.answerWith(500);
  await finishedSample(app);
  const page = await app.visitAs(account, '/embeds', { ...NARROW, locale });
  await button(page, 'Webhook').click();
  await shows(page, nextAttempt);
  await review(page, `webhook-${locale}`, { walking: true });
});

test("the manual's receiver works as it is written", async () => {
  const [, code] = /```js\n([^]*?)```/.exec(readFileSync('docs/webhooks.md', 'utf8'));
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}/`;
  const { key, secret, save } = await hookUp(await app.as('general'), ['result.published']);
  const env = { EDAFO_API_KEY: key.secret, EDAFO_SECRET: secret, EDAFO_URL: app.url, PORT };
  const server = spawn(process.execPath, ['--input-type=module', '--eval', code], { env });
  onTestFinished(() => server.kill());
  let printed = '';
  server.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(async () => (await fetch(url)).status).toBe(500);
  await save({ url });
  const { folioAnalysis } = await publishedSample(app);
  await expect.poll(() => printed).toContain(`Folio ${folioAnalysis} of `);
});

test('the API reference shows calls and webhooks, and loads nothing from elsewhere', async () => {
  const page = await app.visit('/api/reference', NARROW);
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await reviewBothWidths(page, 'reference');
  await link(page, 'POST result.published').click();
  await page.locator('summary').click();
  await shows(page, 'One of: measure, valuation');
  await reviewBothWidths(page, 'reference-event');
  await page.goBack();
  await link(page, 'GET /api/strain/get-results-v2/{folio}').click();
  await shows(page, 'an embed token with results:read');
  await page.locator('summary').first().click();
  await reviewBothWidths(page, 'reference-call');
  expect([...origins]).toEqual([app.url]);
});

import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formWith, photo, uploadPhoto } from '../support/field-work';
import { hoursLater, useServer } from '../support/server';

const demo = useServer();
const UPLOAD = 'samples/upload-image';

test('an upload is stored upright, without its metadata, behind a signed link', async () => {
  const turned = await photo().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const { url } = await (await demo.as('sampler')).post(UPLOAD, formWith(turned));
  const response = await fetch(url);
  expect(response.headers.get('content-type')).toBe('image/jpeg');
  const { width, height, exif } = await sharp(await response.arrayBuffer()).metadata();
  expect({ width, height, exif }).toEqual({ width: 48, height: 64, exif: undefined });
});

test('a link that is unsigned, altered or old opens nothing', async () => {
  const sampler = await demo.as('sampler');
  const upload = async () => sampler.post(UPLOAD, formWith(await photo().png().toBuffer()));
  const [{ url, urlImg }, other] = [await upload(), await upload()];
  const statusOf = async (link) => (await fetch(link)).status;
  expect(await statusOf(`${demo.url}/api/${urlImg}`)).toBe(403);
  expect(await statusOf(url.replace(urlImg, other.urlImg))).toBe(403);
  expect(await statusOf(url.replace('expires=1', 'expires=9'))).toBe(403);
  expect(await hoursLater(demo, 0.9, () => statusOf(url))).toBe(200);
  expect(await hoursLater(demo, 2.1, () => statusOf(url))).toBe(403);
});

test("a photo's link ends when its viewer is taken off the client", async () => {
  const [general, seller] = [await demo.as('general'), await demo.as('seller')];
  const [owner, clientId] = [await demo.as('owner'), await demo.farmId()];
  const assign = (sellerIds) => general.post('user/assign-client', { clientId, sellerIds });
  const { logBook } = await owner.post('logbook/create-loogbook-client', {
    subject: 'Other',
    description: 'Galls',
    photographicEvidence: [await uploadPhoto(owner)],
  });
  await assign([seller.user.userId]);
  const [{ img }] = (await seller.get(`logbook/${logBook._id}`)).logBook.photographicEvidence;
  expect((await fetch(img)).status).toBe(200);
  await assign([]);
  expect((await fetch(img)).status).toBe(404);
  expect((await fetch(logBook.photographicEvidence[0].img)).status).toBe(200);
});

test('a resent upload gets the same reference with a link that is fresh', async () => {
  const [sampler, bytes] = [await demo.as('sampler'), await photo().jpeg().toBuffer()];
  const send = () => sampler.post(UPLOAD, formWith(bytes), { 'idempotency-key': 'photo-1' });
  const first = await send();
  await hoursLater(demo, 48, async () => {
    const again = await send();
    expect(again.urlImg).toBe(first.urlImg);
    expect((await fetch(again.url)).status).toBe(200);
  });
});

test.each([
  ['text', async () => formWith('not a picture'), '400 not_an_image'],
  ['an empty file', async () => formWith(''), '400 not_an_image'],
  [
    'an SVG',
    async () => formWith('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    '400 not_an_image',
  ],
  [
    'half a JPEG',
    async () => formWith((await photo().jpeg().toBuffer()).subarray(0, 150)),
    '400 not_an_image',
  ],
  [
    'too many pixels',
    async () => formWith(await photo({ width: 8000, height: 8000 }).png().toBuffer()),
    '413 too_large',
  ],
  ['too many bytes', async () => formWith(new Uint8Array(16 * 1024 * 1024)), '413 too_large'],
  ['a form with no file', async () => new FormData(), '400 invalid_input'],
  ['JSON', async () => ({ file: 'x' }), '400 malformed_body'],
])('%s is refused', async (_name, body, refusal) => {
  expect(await (await demo.as('sampler')).refusal(UPLOAD, await body())).toBe(refusal);
});

import { eq } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { countOf } from '../../src/server/platform/db/rows';
import { mailQueue } from '../../src/server/platform/db/schema';
import { apiClient, signIn } from '../support/api';
import { COMPANY, protocolPayload } from '../support/commerce';
import { plantedArea } from '../support/field-work';
import { useMailbox } from '../support/mailbox';
import { invite, PASSWORD } from '../support/people';
import { hoursLater, useServer } from '../support/server';

const mailbox = useMailbox();
const demo = useServer(mailbox.settings);
let seller;

beforeAll(async () => void (seller = await demo.as('seller')));

const newClient = async (email) =>
  (await seller.post('prospect/create-farm', { ...COMPANY, email })).client;
const update = async (client, changes) =>
  (await seller.post('prospect/update-client', { ...client, revision: undefined, ...changes }))
    .client;
const invitationOf = async ({ _id }) =>
  (await seller.post('user/get-client', { _id })).client.invitation;
const mailOf = (client) => expect.poll(async () => (await invitationOf(client)).link?.mail);
const accept = ({ token }) =>
  apiClient(demo.url, token).request('POST', 'set-password', { password: PASSWORD });
const waitingFor = (email) =>
  countOf(demo.services.database, mailQueue, eq(mailQueue.recipient, email));

test('a corrected email takes the invitation over, and the mistyped one is left with nothing', async () => {
  const client = await newClient('typo@demo.example');
  const mistaken = await mailbox.next('typo@demo.example');
  const corrected = await update(client, { email: 'right@demo.example' });
  expect((await accept(mistaken)).body.reason).toBe('link_expired');
  const general = await demo.as('general');
  expect((await general.post('admin/users', { search: 'typo@' })).users).toEqual([]);

  const first = await mailbox.next('right@demo.example');
  await mailOf(client).toBe('sent');
  await hoursLater(demo, 8 * 24, async () =>
    expect(await invitationOf(client)).toEqual({ status: 'expired', link: null }),
  );
  expect((await seller.post('prospect/invite-contact', { clientId: client._id })).invited).toBe(
    true,
  );
  const second = await mailbox.next('right@demo.example');
  expect(await apiClient(demo.url, second.token).post('token-confirmation')).toMatchObject({
    purpose: 'invitation',
    email: 'right@demo.example',
  });
  expect([(await accept(first)).status, (await accept(second)).status]).toEqual([403, 200]);
  expect((await invitationOf(client)).status).toBe('accepted');
  expect((await seller.post('prospect/invite-contact', { clientId: client._id })).invited).toBe(
    false,
  );

  // Whoever has accepted keeps the account, and another contact is invited only on request.
  expect((await update(corrected, { email: 'next@demo.example' })).invitation.status).toBe('none');
  expect((await signIn(demo.url, 'right', PASSWORD)).user.commercialOrganizationId).toBe(
    client._id,
  );
});

test('a correction to an email with an account voids the invitation and takes nothing over', async () => {
  const client = await newClient('slip@demo.example');
  const mistaken = await mailbox.next('slip@demo.example');
  const { invitation } = await update(client, { email: 'neighbour@demo.example' });
  expect([invitation.status, (await accept(mistaken)).status]).toEqual(['none', 403]);
  expect((await update(client, {})).invitation.status).toBe('none');
});

async function changeUser(email, changes) {
  const general = await demo.as('general');
  const [{ _id, name, role }] = (await general.post('admin/users', { search: email })).users;
  await general.post('admin/update-user', { _id, name, role, email, ...changes });
  return mailbox.next(changes.email ?? email);
}

test.each([
  ['email', () => ({ email: 'elsewhere@demo.example' })],
  ['role', () => ({ role: 'ORG_USER' })],
  ['side', () => ({ role: 'SELLER', companyId: seller.user.distributionOrganizationId })],
])(
  "a correction voids the invitation after a manager changed the contact's %s",
  async (what, changes) => {
    const client = await newClient(`wrong-${what}@demo.example`);
    await mailbox.next(client.email);
    const renewed = await changeUser(client.email, changes());
    const { email } = await update(client, { email: `right-${what}@demo.example` });
    expect((await accept(renewed)).body.reason).toBe('link_expired');
    expect((await accept(await mailbox.next(email))).status).toBe(200);
  },
);

test('a correction to the email that a manager gave the contact keeps that invitation', async () => {
  const client = await newClient('first@demo.example');
  await mailbox.next(client.email);
  const renewed = await changeUser(client.email, { email: 'agreed@demo.example' });
  await update(client, { email: 'agreed@demo.example' });
  expect((await accept(renewed)).status).toBe(200);
});

test('an imported client is renamed as it is, and can be invited once it has an email', async () => {
  await seller.post('prospect/import', { kind: 'client', clients: [{ companyName: 'Bare' }] });
  const [bare] = (await seller.post('user/get-clients', { search: 'bare' })).clients;
  const renamed = await update(bare, { billingInformation: { companyName: 'Bare Acres' } });
  expect(renamed).toMatchObject({ companyName: 'Bare Acres', email: '', phone: '' });
  const clientId = (await update(renamed, { email: 'bare@demo.example' }))._id;
  expect(await seller.refusal('prospect/update-client', { ...renamed, revision: undefined })).toBe(
    '400 invalid_input',
  );
  await seller.post('prospect/invite-contact', { clientId });
  expect((await accept(await mailbox.next('bare@demo.example'))).status).toBe(200);
});

test('a link says what became of its mail, and a voided one is not sent', async () => {
  const general = await demo.as('general');
  const { _id: userId } = await invite(general, 'SELLER', { email: 'unknown@demo.example' });
  await expect
    .poll(async () => (await general.post('admin/user', { userId })).user.link.mail)
    .toBe('failed');

  mailbox.isDown = true;
  const client = await newClient('slow@demo.example');
  await mailOf(client).toBe('delayed');
  await update(client, { email: 'slower@demo.example' });
  await mailOf(client).toBe('delayed');
  mailbox.isDown = false;
  expect(await waitingFor('slow@demo.example')).toBe(0);
  // As after a restore, which leaves waiting mail out.
  await demo.services.database.delete(mailQueue);
  await mailOf(client).toBe('failed');
});

test('no news of a farm is mailed to an address that has not accepted its invitation', async () => {
  const client = await newClient('quiet@demo.example');
  await mailbox.next('quiet@demo.example');
  await expect.poll(() => waitingFor('quiet@demo.example')).toBe(0);
  const made = await seller.post(
    'profit/add',
    protocolPayload(await plantedArea(seller, client._id)),
  );
  await seller.post('profit/save-doses', { profitId: made.profit._id, price: 1, doses: [] });
  await seller.post('profit/present', { profitVersionId: made.profitVersion._id });
  expect(await waitingFor('quiet@demo.example')).toBe(0);
  expect(mailbox.received.filter(({ to }) => to.text === 'quiet@demo.example')).toEqual([]);
});

/** How long an ordinary call waits during 60 sign-ins at once, on each engine. */
import { sessionAs } from '../support/api';
import { bystanderAt } from '../support/bystander';
import { onBothEngines } from '../support/engines';

const SIGN_INS = 60;
const ACCOUNTS = ['owner', 'general', 'lab', 'sampler'];

await onBothEngines(async ({ url }) => {
  const { during } = await bystanderAt(url);
  const accounts = Array.from({ length: SIGN_INS / ACCOUNTS.length }, () => ACCOUNTS).flat();
  await during(`${SIGN_INS} sign-ins at once`, () =>
    Promise.all(accounts.map((account) => sessionAs(url, account))),
  );
});

/** How long an ordinary call waits during 60 sign-ins at once, on each engine. */
import { sessionAs } from '../support/api';
import { bystanderAt, reportWaits } from '../support/bystander';
import { onBothEngines } from '../support/engines';
import { threeRuns } from '../support/measure';

const SIGN_INS = 60;
const ACCOUNTS = ['owner', 'general', 'lab', 'sampler'];

await onBothEngines(async ({ url }) => {
  const waitsDuring = await bystanderAt(url);
  const accounts = Array.from({ length: SIGN_INS / ACCOUNTS.length }, () => ACCOUNTS).flat();
  const signIn = (): Promise<unknown> =>
    Promise.all(accounts.map((account) => sessionAs(url, account)));
  reportWaits(`${SIGN_INS} sign-ins at once`, await threeRuns(() => waitsDuring(signIn)));
});

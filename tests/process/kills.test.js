import { test } from 'vitest';
import { demoCopy } from '../support/installations';
import { KILLS, KILLS_TIMEOUT_MS, surviveKills } from '../support/kills';

test(
  `${KILLS} kills during writes to the embedded database lose no acknowledged sample or photo`,
  async () => surviveKills(await demoCopy()),
  KILLS_TIMEOUT_MS,
);

import { rmSync } from 'node:fs';
import { afterAll, beforeAll, inject } from 'vitest';
import { apiClient, signIn } from './api';
import { copyDemo } from './demo-template';

/** Gives a test file a server with its own copy of the demo. `start` takes the copy's settings. */
export function useDemo(start) {
  const sessions = new Map();
  const demo = {
    /** A client signed in as this demo account, shared within the file. */
    as(account) {
      if (!sessions.has(account)) sessions.set(account, signIn(demo.url, account));
      return sessions.get(account);
    },
    /** The id of the owner's farm. */
    farmId: async () => (await demo.as('owner')).user.commercialOrganizationId,
  };

  beforeAll(async () => {
    demo.env = await copyDemo(inject('demoTemplate'));
    Object.assign(demo, await start(demo.env));
    demo.anonymous = apiClient(demo.url);
  });
  afterAll(async () => {
    await demo.close?.();
    if (demo.env) rmSync(demo.env.EDAFO_DATA, { recursive: true, force: true });
  });
  return demo;
}

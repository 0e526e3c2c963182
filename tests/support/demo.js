import { rmSync } from 'node:fs';
import { afterAll, beforeAll, inject } from 'vitest';
import { apiClient } from './api';
import { copyDemo, signInsOf } from './demo-template';

/** Gives a test file a server with its own copy of the demo. `start` takes the copy's settings. */
export function useDemo(start) {
  const signIns = signInsOf(inject('demoTemplate'));
  const demo = {
    /** A client signed in as this demo account, shared within the file. */
    async as(account) {
      const { token, user } = signIns[account];
      return { ...apiClient(demo.url, token), user };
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

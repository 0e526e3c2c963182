import { afterAll, beforeAll, describe } from 'vitest';
import { startEdafo } from '../../scripts/support/edafo-process';
import { useDemo } from '../support/demo';
import { elementsSuite } from './elements';
import { fieldWorkSuite } from './field-work';
import { importsSuite } from './imports';
import { oldBrowserSuite } from './old-browser';
import { startEngine } from './support/engines';
import { pageOf } from './support/page';
import { newerThanOldest } from './support/watch';

const demo = useDemo(async (env) => {
  const edafo = await startEdafo('demo', env);
  return { url: edafo.url, close: edafo.stop };
});

describe.each(Object.entries(JSON.parse(process.env.EDAFO_TEST_ENGINES)))(
  '%s',
  (engine, programs) => {
    /** A site that is given `asOldest` has only what this engine's oldest supported version has. */
    const stage = { demo, engine, page: {}, asOldest: { removed: newerThanOldest(engine) } };
    let browser;
    beforeAll(async () => {
      browser = await startEngine(engine, programs);
      Object.assign(stage.page, pageOf(engine, browser, demo.env.EDAFO_DATA));
    });
    afterAll(() => browser?.close());

    fieldWorkSuite(stage);
    importsSuite(stage);
    elementsSuite(stage);
    oldBrowserSuite(stage);
  },
);

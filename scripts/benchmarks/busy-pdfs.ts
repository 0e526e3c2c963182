/** PDFs of a folio of 400 samples, on each engine: others' waits, memory, and the same one again. */
import { setTimeout as pause } from 'node:timers/promises';
import { sessionAs, type Session } from '../support/api';
import { bystanderAt, reportWaits } from '../support/bystander';
import { onBothEngines } from '../support/engines';
import { fromFields, valuesFor } from '../support/many-samples';
import { report, reportRatio, threeRuns, timed } from '../support/measure';
import { peakMemoryDuring, residentMemory } from '../support/memory';

const SAMPLES = 400;
const TESTS = 30;
const READERS = ['owner', 'general', 'lab', 'admin', 'manager'];
/** Long enough for idle threads to end, and for the server to hand back what the setting up took. */
const REST_MS = 25_000;

/** Each is for a reader in another time zone, so no two are the same PDF. */
const zones = Intl.supportedValuesOf('timeZone');

await onBothEngines(async ({ url, pid }) => {
  const lab = await sessionAs(url, 'lab');
  const { folio, ids } = await fromFields(url, lab, SAMPLES);
  await lab.post('lab/save-batch', { samples: await valuesFor(lab, ids, TESTS) });
  await lab.post('lab/publish-batch', { samples: ids.map((sampleId) => ({ sampleId })) });
  const readers = await Promise.all(READERS.map((account) => sessionAs(url, account)));

  async function linkFor({ token }: Session, zone = zones.pop() ?? ''): Promise<string> {
    const headers = { authorization: token, 'time-zone': zone };
    const response = await fetch(`${url}/api/strain/get-results-v2/${folio}`, { headers });
    return ((await response.json()) as { url: string }).url;
  }
  async function download(link: string): Promise<void> {
    const response = await fetch(link);
    if (!response.ok) throw new Error(await response.text());
    await response.arrayBuffer();
  }
  const linksFor = (some: Session[]): Promise<string[]> =>
    Promise.all(some.map((reader) => linkFor(reader)));

  await pause(REST_MS);
  const atRest = residentMemory(pid);
  const added = await threeRuns(async () => {
    const five = await linksFor(readers);
    return (await peakMemoryDuring(pid, () => Promise.all(five.map(download)))) - atRest;
  });
  report('Memory at rest', atRest, 'MB');
  report('  Added by five PDFs at once', added, 'MB');

  const waitsDuring = await bystanderAt(url);
  const waits = await threeRuns(async () => {
    const three = await linksFor(readers.slice(0, 3));
    return waitsDuring(() => Promise.all(three.map(download)));
  });
  reportWaits('Three PDFs at once', waits);

  const pairs = await threeRuns(async () => {
    // Each press of the button asks for a new link.
    const zone = zones.pop();
    const [first, second] = [await linkFor(lab, zone), await linkFor(lab, zone)];
    const [, drawn] = await timed(() => download(first));
    const [, again] = await timed(() => download(second));
    return { drawn, again };
  });
  const side = (part: 'drawn' | 'again'): number[] => pairs.map((pair) => pair[part]);
  reportRatio('The same PDF a second time, and the first', [side('again'), side('drawn')], 'ms');
});

/** PDFs of a folio of 400 samples, on each engine: others' waits, memory, and the same one again. */
import { setTimeout as pause } from 'node:timers/promises';
import { sessionAs, type Session } from '../support/api';
import { bystanderAt } from '../support/bystander';
import { onBothEngines } from '../support/engines';
import { fromFields, valuesFor } from '../support/many-samples';
import { report, reportRatio, timed } from '../support/measure';
import { memoryDuring } from '../support/memory';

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

  const five = await linksFor(readers);
  await pause(REST_MS);
  const { before, added } = await memoryDuring(pid, () => Promise.all(five.map(download)));
  report('Memory at rest', before, 'MB');
  report('  Added by five PDFs at once', added, 'MB');

  const three = await linksFor(readers.slice(0, 3));
  const { during } = await bystanderAt(url);
  await during('Three PDFs at once', () => Promise.all(three.map(download)));

  // Each press of the button asks for a new link.
  const [first, second] = [await linkFor(lab, 'UTC'), await linkFor(lab, 'UTC')];
  const [, drawn] = await timed(() => download(first));
  const [, again] = await timed(() => download(second));
  reportRatio('The same PDF a second time, and the first', [again, drawn], 'ms');
});

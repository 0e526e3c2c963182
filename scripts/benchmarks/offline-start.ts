/** Opens the map in a newly started browser with no network: at full speed, and four times slower. */
import { median, report } from '../support/measure';
import { withPreparedPhone, type Restart } from '../support/prepared-phone';

const RUNS = 5;

/** Resolves, by the page's own clock, once the fields have been painted. */
const WATCH = `window.drawn = new Promise((resolve) => {
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector('.map[data-ready="true"] canvas')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true, attributes: true });
})`;

async function coldStart(restart: Restart, rate: number): Promise<number> {
  const page = await restart({ offline: true });
  await page.addInitScript(WATCH);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await page.goto('/territory', { waitUntil: 'commit' });
  const milliseconds = await page.evaluate<number>('drawn');
  await page.getByText('No internet connection').waitFor();
  return milliseconds;
}

await withPreparedPhone(async ({ restart }) => {
  for (const rate of [1, 4]) {
    const times: number[] = [];
    while (times.length < RUNS) times.push(await coldStart(restart, rate));
    report(
      `Until the fields show, processor ${rate}× slower, median of ${RUNS}`,
      median(times),
      'ms',
    );
  }
});

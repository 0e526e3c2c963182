/** Serves the partner examples on the port after the demo's, and starts the demo unless it is running. */
import { getInstallation } from '../src/contract/operations/installation';
import { isRecord } from '../src/contract/toolkit';
import { serveExamples } from './examples/serve';
import { startEdafo, type EdafoProcess } from './support/edafo-process';

const port = Number(process.env.PORT || 8080);

async function isDemoAt(url: string): Promise<boolean> {
  const signal = AbortSignal.timeout(5000);
  const answer = await fetch(`${url}/api/${getInstallation.path}`, { signal }).catch(() => null);
  const body: unknown = await answer?.json().catch(() => null);
  return isRecord(body) && body.demo === true;
}

let started: EdafoProcess | undefined;
try {
  let url = `http://127.0.0.1:${port}`;
  if (port === 0 || !(await isDemoAt(url))) {
    const EDAFO_TILES = process.env.EDAFO_TILES ?? '';
    const EDAFO_WEBHOOK_HOSTS = port ? `127.0.0.1:${port + 1}` : '127.0.0.1';
    started = await startEdafo('demo', { PORT: String(port), EDAFO_TILES, EDAFO_WEBHOOK_HOSTS });
    url = started.url;
  }
  const site = await serveExamples(url, port && port + 1);
  console.log(`The demo is at ${url} and the examples are at ${site.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      site.close();
      void started?.stop();
    });
  }
} catch (error) {
  const cause = error instanceof Error ? error.message.trim() : String(error);
  const isTaken = isRecord(error) && error.code === 'EADDRINUSE';
  console.error(isTaken ? `Port ${port + 1} is in use. Are the examples running already?` : cause);
  await started?.stop();
  process.exit(1);
}

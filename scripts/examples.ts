/** Serves the demo, and the partner examples beside it on the next port. */
import { serveExamples } from './examples/serve';
import { startEdafo } from './support/edafo-process';

const port = Number(process.env.PORT || 8080);
const edafo = await startEdafo('demo', {
  PORT: String(port),
  EDAFO_TILES: process.env.EDAFO_TILES ?? '',
});
const site = await serveExamples(edafo.url, port && port + 1);
console.log(`The demo is at ${edafo.url} and the examples are at ${site.url}`);

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    site.close();
    void edafo.stop();
  });
}

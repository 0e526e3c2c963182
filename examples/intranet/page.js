/** @import {} from 'edafo' */
/** @import { NewResult } from './webhook' */

const POLL_MS = 2000;

const viewer = document.querySelector('edafo-results-chart');

/** @param {{ folio: string, sampleId?: string }} result */
function showResult({ folio, sampleId }) {
  if (viewer) Object.assign(viewer, { folio, sampleId });
  document.getElementById('results')?.focus();
}

document.addEventListener('edafo-navigate', ({ detail }) => {
  if (detail.to === 'result') showResult(detail);
});

/** @param {NewResult} result */
function rowOf(result) {
  const [row, open, note] = ['li', 'button', 'span'].map((tag) => document.createElement(tag));
  const time = new Date(result.at).toLocaleTimeString('en', { timeStyle: 'short' });
  open.textContent = `${result.place}, folio ${result.folio}`;
  open.addEventListener('click', () => showResult(result));
  note.textContent = `${result.isCorrection ? 'Corrected' : 'Published'} at ${time}`;
  row.append(open, note);
  return row;
}

let shown = '[]';

/** Asks the intranet's own server, which is the one that Edafo tells. */
async function refreshNews() {
  const answer = await fetch('news').catch(() => null);
  const news = answer?.ok ? await answer.text() : shown;
  if (news !== shown)
    document.getElementById('news')?.replaceChildren(...JSON.parse(news).map(rowOf));
  shown = news;
  setTimeout(refreshNews, POLL_MS);
}
void refreshNews();

document.getElementById('publish')?.addEventListener('click', async () => {
  const answer = await fetch('publish', { method: 'POST' });
  document.getElementById('publish-note')?.replaceChildren(await answer.text());
});

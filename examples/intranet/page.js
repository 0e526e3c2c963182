/** @import {} from 'edafo' */

const viewer = document.querySelector('edafo-results-chart');

document.addEventListener('edafo-navigate', ({ detail }) => {
  if (detail.to !== 'result' || !viewer) return;
  viewer.folio = detail.folio;
  viewer.sampleId = detail.sampleId;
  document.getElementById('results')?.focus();
});

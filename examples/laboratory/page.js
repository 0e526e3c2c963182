/** @import {} from 'edafo' */

const dialog = document.querySelector('dialog');
const report = document.createElement('edafo-results-chart');

document.addEventListener('edafo-navigate', ({ detail }) => {
  if (detail.to !== 'result') return;
  report.folio = detail.folio;
  report.sampleId = detail.sampleId;
  dialog?.append(report);
  dialog?.showModal();
});

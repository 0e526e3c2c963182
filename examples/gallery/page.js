/** @import {} from 'edafo' */

const provider = document.querySelector('edafo-provider');
const output = document.querySelector('output');

document.querySelector('form')?.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement) provider?.setAttribute(target.name, target.value);
});

/** @param {CustomEvent<object>} event */
function log({ type, detail }) {
  if (output) output.textContent = `${type} ${JSON.stringify(detail)}`;
}
document.addEventListener('edafo-error', log);
document.addEventListener('edafo-navigate', log);
document.addEventListener('edafo-change', log);
document.addEventListener('edafo-saved', log);

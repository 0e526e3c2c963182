import { EDAFO_URL } from './edafo.js';

async function post(path, body, token) {
  const response = await fetch(`${EDAFO_URL}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: token }) },
    body: JSON.stringify(body),
  });
  return response.json();
}

// The demo's password is public. A real page gets its user's token from its own server.
const session = await post('login', { email: 'owner@demo.example', password: 'edafo-demo' });
const { folios } = await post(
  'samples/get-analysis-by-client',
  { client: session.commercialOrganizationId },
  session.token,
);

const choice = document.querySelector('#folio');
for (const { folio, sampleNames, publishedCount } of folios) {
  if (publishedCount > 0) choice.add(new Option(`${folio}: ${sampleNames.join(', ')}`, folio));
}

const viewer = document.querySelector('edafo-results-chart');
viewer.setAttribute('api-base', `${EDAFO_URL}/api`);
viewer.setAttribute('folio', choice.value);
viewer.fetchToken = async () => session.token;
choice.addEventListener('change', () => viewer.setAttribute('folio', choice.value));

await import(`${EDAFO_URL}/elements/results-chart.js`);

import { makeKey } from '../../support/embeds';
import { partnerSite } from './sites';

const SUBJECTS = ['areas', 'samples', 'results', 'logbook', 'clients', 'proposals', 'projects'];

/** Runs in the page. The element's events gather in `window.heard`. */
function placeElement(edafo, module, tag, attributes) {
  const element = document.createElement(tag);
  const all = { 'api-base': `${edafo}/api`, 'token-url': '/token', ...attributes };
  for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  window.heard = [];
  for (const type of ['edafo-ready', 'edafo-error'])
    element.addEventListener(type, ({ detail }) => window.heard.push(detail.code ?? type));
  const script = Object.assign(document.createElement('script'), { type: 'module', src: module });
  document.body.replaceChildren(element, script);
}

/** Opens a partner's page on another origin. Returns a function that shows one element on it. */
export async function openPartnerPage({ demo, page }, options, size) {
  const site = await partnerSite(demo.url, options);
  const general = await demo.as('general');
  const abilities = SUBJECTS.map((subject) => `${subject}:read`);
  const key = await makeKey(general, { origins: [site.url], abilities });
  const scope = { distributorId: general.user.distributionOrganizationId };
  site.token = (await key.trade(scope)).token;
  await page.open(site.url, size);
  return (folder, name, attributes) =>
    page.run(
      placeElement,
      demo.url,
      `${demo.url}/elements/${folder}${name}.js`,
      `edafo-${name}`,
      attributes,
    );
}

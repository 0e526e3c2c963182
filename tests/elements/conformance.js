import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { CASES } from '../support/element-cases';
import { access, loadDemo } from './cases';
import { screensSuite } from './screens';
import { API_BASE, call, listen, loadElement, showsText, trade, until } from './support';
import { visitorsSuite } from './visitors';

const HOSTILE_CSS = `
  .hostile, .hostile * { color: red !important; font: 40px cursive !important; letter-spacing: 9px; }
  .hostile { --column: 900px; --text: red; text-transform: uppercase; }`;

const camel = (name) => name.replace(/-(\w)/g, (_dash, letter) => letter.toUpperCase());
const rootOf = (element) => element.shadowRoot.querySelector('.edafo');

/** What every element must do. `folder` is that of the flavour, under `/elements/`. */
export function conformanceSuite(folder) {
  const demo = {};
  const refused = {};

  /** Puts an element on the page, with a read-only token unless it is given another way to one. */
  async function place(name, attributes, properties = {}, parent = fixture(html`<div></div>`)) {
    const element = document.createElement(`edafo-${name}`);
    for (const [key, value] of Object.entries({ 'api-base': API_BASE, ...attributes }))
      element.setAttribute(key, value);
    Object.assign(element, { fetchToken: async () => demo.token, ...properties });
    (await parent).append(element);
    return element;
  }

  before(async () => {
    Object.assign(demo, await loadDemo());
    const revoked = await access(demo.general);
    await call('embed/revoke-key', revoked.key, demo.general.token);
    const elsewhere = await access(demo.general, { origins: ['https://elsewhere.example'] });
    Object.assign(refused, {
      token_revoked: revoked.token,
      origin_not_allowed: elsewhere.token,
      token_expired: 'edafo_embed_long-gone',
      key_misused: demo.secret,
      no_token: '',
    });
  });

  for (const [name, caseOf] of Object.entries(CASES)) {
    describe(`<edafo-${name}>`, () => {
      it('keeps properties set before it was defined, and can be defined twice', async () => {
        const { attributes, text } = caseOf(demo);
        const properties = Object.entries(attributes).map(([key, value]) => [camel(key), value]);
        const element = await place(name, {}, Object.fromEntries(properties));
        expect(element.shadowRoot).to.equal(null);
        await loadElement(`${folder}${name}.js`);
        await loadElement(`${folder}${name}.js?again`);
        await showsText(element, text);
      });

      it('says once that it is ready, is accessible, and keeps its token to itself', async () => {
        const { attributes, text } = caseOf(demo);
        const ready = listen('edafo-ready');
        const element = await place(name, attributes);
        await showsText(element, text);
        await expect(element).to.be.accessible();
        expect(ready).to.deep.equal([{}]);
        const kept = [localStorage, sessionStorage].map((store) => JSON.stringify(store));
        const visible = [element.outerHTML, element.shadowRoot.innerHTML, document.cookie, ...kept];
        expect(visible.join()).not.to.contain(demo.token);
        expect(await indexedDB.databases()).to.deep.equal([]);
      });

      it('follows its attributes as they change and disappear', async () => {
        const { attributes, text, change, spanish } = caseOf(demo);
        const [attribute, value, changedText] = change;
        const element = await place(name, { ...attributes, theme: 'dark', lang: 'es' });
        await showsText(element, spanish);
        element.removeAttribute('lang');
        element.removeAttribute('theme');
        await until(() => rootOf(element)?.lang === 'en', 'stayed in Spanish');
        await showsText(element, text);
        expect(rootOf(element).dataset.theme).to.equal('light');
        expect(rootOf(element).innerText).not.to.contain(changedText);
        element.setAttribute(attribute, value);
        await showsText(element, changedText);
        element.removeAttribute(attribute);
        await until(() => !rootOf(element).innerText.includes(changedText), 'kept the selection');
      });

      it('stays as it was when it is moved, and starts again after it was removed', async () => {
        const { attributes, text } = caseOf(demo);
        const element = await place(name, attributes);
        await showsText(element, text);
        const root = rootOf(element);
        const elsewhere = await fixture(html`<div></div>`);
        elsewhere.append(element);
        await aTimeout(0);
        expect(root.isConnected).to.equal(true);
        element.remove();
        await until(() => !rootOf(element), 'was never unmounted');
        elsewhere.append(element);
        await showsText(element, text);
      });

      it('shares nothing with an element of another server and language', async () => {
        const { attributes, text } = caseOf(demo);
        const ours = await place(name, attributes);
        await showsText(ours, text);
        const theirs = await place(name, { ...attributes, 'api-base': '/__portal', lang: 'pt' });
        await showsText(theirs, 'não veio do Edafo');
        expect(rootOf(theirs).innerText).not.to.contain(text);
        expect(rootOf(ours).lang).to.equal('en');
      });

      it("fits 320 px, takes the theme's variables and parts, and no other styles", async () => {
        const { attributes, text } = caseOf(demo);
        const sidebar = fixture(html`
          <div class="hostile" style="width: 320px; --edafo-color-page: rgb(250, 240, 230)">
            <style>
              ${HOSTILE_CSS} .hostile ::part(root) {
                padding-top: 7px;
              }
            </style>
          </div>
        `);
        const element = await place(name, attributes, {}, sidebar);
        await showsText(element, text);
        expect(getComputedStyle(rootOf(element))).to.include({
          color: 'rgb(26, 36, 30)',
          fontSize: '16px',
          letterSpacing: 'normal',
          backgroundColor: 'rgb(250, 240, 230)',
          paddingTop: '7px',
        });
        expect(element.shadowRoot.querySelector('.screen').scrollWidth).to.equal(320);
        expect(document.adoptedStyleSheets).to.deep.equal([]);
        expect(document.head.querySelectorAll('style')).to.have.length(0);
      });

      it('renews a refused token once for all its calls', async () => {
        const { attributes, text } = caseOf(demo);
        const tokens = [refused.token_expired, demo.token, 'one too many'];
        await showsText(
          await place(name, attributes, { fetchToken: async () => tokens.shift() }),
          text,
        );
        expect(tokens).to.deep.equal(['one too many']);
      });

      it('takes its connection and language from a provider with a token-url', async () => {
        const { attributes, spanish } = caseOf(demo);
        const wish = JSON.stringify({
          scope: { distributorId: demo.general.distributionOrganizationId },
        });
        const url = `/__token?${new URLSearchParams({ secret: demo.secret, wish })}`;
        const provider = fixture(
          html`<edafo-provider api-base=${API_BASE} token-url=${url} lang="es"></edafo-provider>`,
        );
        const bare = { ...attributes, 'api-base': '' };
        await showsText(await place(name, bare, { fetchToken: undefined }, provider), spanish);
      });

      it('tells the reader and the page why it cannot show anything', async () => {
        const { attributes, unknown, change } = caseOf(demo);
        const holding = (token) => [attributes, { fetchToken: async () => token }];
        const other = name === 'client-list' ? 'areas:read' : 'clients:read';
        const scope = { clientId: demo.client };
        const faults = {
          ...Object.fromEntries(
            Object.entries(refused).map(([code, token]) => [code, holding(token)]),
          ),
          out_of_scope: holding(await trade(demo.secret, { scope, abilities: [other] })),
          offline: [{ ...attributes, 'api-base': '/__dead' }],
          ...(unknown && { not_found: [unknown] }),
          misconfigured: [{ ...attributes, [change[0]]: 'not the right thing' }],
        };
        const reports = Object.entries(faults).map(async ([code, given]) => {
          const holder = document.createElement('div');
          const failure = new Promise((resolve) => holder.addEventListener('edafo-error', resolve));
          (await fixture(html`<div></div>`)).append(holder);
          const element = await place(name, given[0], given[1], holder);
          const { detail } = await failure;
          expect(detail.code).to.equal(code);
          await showsText(element, detail.message);
          if (code === 'misconfigured') expect(detail.message).to.match(/has [\w-]+=.*Give it/);
        });
        await Promise.all(reports);
      });
    });
  }

  screensSuite(demo, place);
  visitorsSuite(demo, place);
}

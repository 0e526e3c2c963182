import { expect, fixture, html, oneEvent } from '@open-wc/testing';
import { API_BASE, loadElement, post, showsText, signIn, until } from './support';

describe('<edafo-results-chart>', () => {
  let owner, first, second, valuated, early;
  const fetchToken = async () => owner.token;
  const viewer = ({
    folio = first.folio,
    tokens = fetchToken,
    lang = 'en',
    apiBase = API_BASE,
  } = {}) =>
    fixture(
      html`<edafo-results-chart
        api-base=${apiBase}
        folio=${folio}
        lang=${lang}
        .fetchToken=${tokens}
      ></edafo-results-chart>`,
    );

  before(async () => {
    owner = await signIn('owner');
    const { folios } = await post(
      'samples/get-analysis-by-client',
      { client: owner.commercialOrganizationId },
      owner.token,
    );
    [first, second] = folios.filter(({ publishedCount }) => publishedCount > 1);
    valuated = folios.find(({ status }) => status === 'VALUATED');
    early = Object.assign(document.createElement('edafo-results-chart'), {
      fetchToken,
      folio: first.folio,
      apiBase: API_BASE,
    });
    document.body.append(early);
    await loadElement('results-chart');
  });

  it('keeps the properties that were set before it was defined', async () => {
    await showsText(early, `Folio ${first.folio}`);
    expect(early.outerHTML).to.equal('<edafo-results-chart></edafo-results-chart>');
    early.remove();
  });

  it('announces itself to the page, draws its chart and is accessible', async () => {
    const ready = oneEvent(document, 'edafo-ready');
    const element = await viewer({ folio: valuated.folio });
    await ready;
    await expect(element).to.be.accessible();
    const tabs = [...element.shadowRoot.querySelectorAll('[role="tab"]')];
    tabs.find(({ textContent }) => textContent === 'Valuation').click();
    await until(() => element.shadowRoot.querySelector('.frappe-chart'), 'no chart was drawn');
    expect(element.shadowRoot.textContent).to.contain(valuated.sampleNames[0]);
    expect(element.shadowRoot.innerHTML + element.outerHTML).not.to.contain(owner.token);
    await expect(element).to.be.accessible();
  });

  it('follows its attributes as they change and disappear', async () => {
    const element = await viewer();
    await showsText(element, `Folio ${first.folio}`);
    element.setAttribute('folio', second.folio);
    await showsText(element, `Folio ${second.folio}`);
    element.setAttribute('lang', 'es');
    await showsText(element, 'Descargar PDF');
    element.removeAttribute('folio');
    await showsText(element, 'needs the attribute folio');
  });

  it('stays as it was when it is moved', async () => {
    const element = await viewer();
    await showsText(element, `Folio ${first.folio}`);
    const heading = element.shadowRoot.querySelector('h2');
    (await fixture(html`<div></div>`)).append(element);
    await new Promise((resolve) => setTimeout(resolve));
    expect(heading.isConnected).to.equal(true);
  });

  it('shares neither data nor language with another element', async () => {
    const neighbour = await signIn('neighbour');
    const ours = await viewer({ lang: 'pt' });
    await showsText(ours, 'Baixar PDF');
    const theirs = await viewer({ tokens: async () => neighbour.token });
    await showsText(theirs, 'This does not exist');
    expect(theirs.shadowRoot.textContent).not.to.contain(first.sampleNames[0]);
    expect(ours.shadowRoot.textContent).to.contain('Baixar PDF');
  });

  it('asks for another token when the server refuses one', async () => {
    const tokens = ['stale', owner.token];
    await showsText(await viewer({ tokens: async () => tokens.shift() }), `Folio ${first.folio}`);
    expect(tokens).to.deep.equal([]);
  });

  it('takes its connection from a provider', async () => {
    const provider = await fixture(html`
      <edafo-provider api-base=${API_BASE} lang="es" .fetchToken=${fetchToken}>
        <edafo-results-chart folio=${first.folio}></edafo-results-chart>
      </edafo-provider>
    `);
    await showsText(provider.firstElementChild, 'Descargar PDF');
  });

  for (const [code, settings] of Object.entries({
    not_found: { folio: '0' },
    signed_out: { tokens: async () => 'revoked' },
    no_token: { tokens: () => Promise.reject(new Error('down')) },
    bad_reply: { apiBase: '/nowhere' },
    misconfigured: { tokens: null },
  })) {
    it(`reports ${code} to the page and to the reader`, async () => {
      const failure = oneEvent(document, 'edafo-error');
      const element = await viewer(settings);
      const { detail } = await failure;
      expect(detail.code).to.equal(code);
      await showsText(element, detail.message);
    });
  }
});

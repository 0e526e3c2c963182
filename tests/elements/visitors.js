import { aTimeout, expect, fixture, html, nextFrame } from '@open-wc/testing';
import { CASES } from '../support/element-cases';
import { access, EVERY_ABILITY } from './cases';
import { API_BASE, call, control, listen, press, showsText, trade, type, until } from './support';

const textOf = (element) => element.shadowRoot.textContent;

/** What elements do when their visitor, their access or their page's selection changes. */
export function visitorsSuite(demo, place) {
  const tokenFor = (clientId) =>
    trade(demo.secret, { scope: { clientId }, abilities: EVERY_ABILITY });

  async function startEntry(element) {
    await press(element, 'Add entry');
    return type(element, 'textarea', 'Half a thought');
  }

  describe('as visitors change', () => {
    for (const holder of ['element', 'provider']) {
      it(`a new fetchToken on the ${holder} keeps a form, unless it is another customer's`, async () => {
        const { clients } = await call('user/get-clients', {}, demo.general.token);
        const other = clients.find(({ _id }) => _id !== demo.client)._id;
        const provider = await fixture(
          html`<edafo-provider api-base=${API_BASE}></edafo-provider>`,
        );
        const logbook = await place('logbook', {}, { fetchToken: undefined }, provider);
        const target = holder === 'element' ? logbook : provider;
        target.fetchToken = () => tokenFor(demo.client);
        await showsText(logbook, demo.entry.areaName);
        const field = await startEntry(logbook);

        await new Promise((resolve) => {
          target.fetchToken = () => tokenFor(demo.client).finally(resolve);
        });
        await aTimeout(300);
        expect([field.isConnected, field.value]).to.deep.equal([true, 'Half a thought']);

        target.fetchToken = () => tokenFor(other);
        await until(() => !field.isConnected, "kept the first customer's form");
        await until(() => control(logbook, 'Add entry'), 'never opened for the second');
        expect(textOf(logbook)).not.to.contain(demo.entry.areaName);
      });

      it(`a new token-url on the ${holder} keeps a form, unless it is another customer's`, async () => {
        const { clients } = await call('user/get-clients', {}, demo.general.token);
        const other = clients.find(({ _id }) => _id !== demo.client)._id;
        const provider = await fixture(
          html`<edafo-provider api-base=${API_BASE}></edafo-provider>`,
        );
        const logbook = await place('logbook', {}, { fetchToken: undefined }, provider);
        const target = holder === 'element' ? logbook : provider;
        function point(clientId, nonce) {
          const wish = JSON.stringify({ scope: { clientId }, abilities: EVERY_ABILITY });
          const query = new URLSearchParams({ secret: demo.secret, wish, nonce });
          target.setAttribute('token-url', `/__token?${query}`);
        }
        point(demo.client, 1);
        await showsText(logbook, demo.entry.areaName);
        const field = await startEntry(logbook);

        point(demo.client, 2);
        await aTimeout(500);
        expect([field.isConnected, field.value]).to.deep.equal([true, 'Half a thought']);

        point(other, 3);
        await until(() => !field.isConnected, "kept the first customer's form");
        await until(() => control(logbook, 'Add entry'), 'never opened for the second');
        expect(textOf(logbook)).not.to.contain(demo.entry.areaName);
      });
    }

    it('every element drops its data when its key is revoked, and Try again does not bring it back', async () => {
      const { key, secret } = await access(demo.general);
      const wish = { scope: { distributorId: demo.general.distributionOrganizationId } };
      const fetchToken = () => trade(secret, wish);
      const shown = [];
      for (const [name, caseOf] of Object.entries(CASES)) {
        const { attributes, text } = caseOf(demo);
        shown.push([await place(name, attributes, { fetchToken }), text]);
        await showsText(...shown.at(-1));
      }
      await call('embed/revoke-key', key, demo.general.token);
      dispatchEvent(new Event('focus'));
      for (const [element] of shown) {
        await showsText(element, 'Access has been withdrawn');
        await press(element, 'Try again');
      }
      await aTimeout(600);
      for (const [element, text] of shown) {
        expect(textOf(element)).to.contain('Access has been withdrawn').and.not.contain(text);
      }
    });

    it("passes on why Edafo gave the page's server no token, and recovers with another folio", async () => {
      const errors = listen('edafo-error');
      const ask = (secret, folio) =>
        `/__token?${new URLSearchParams({ secret, wish: JSON.stringify({ scope: { folio } }) })}`;
      const [{ folio }] = demo.folios;
      const attributes = { folio, 'token-url': ask('edafo_key_revoked', folio) };
      await showsText(
        await place('results-chart', attributes, { fetchToken: undefined }),
        'revoked',
      );

      const fetchToken = async () => (await fetch(ask(demo.secret, viewer.folio))).json();
      const viewer = await place('results-chart', { folio: '0' }, { fetchToken });
      await showsText(viewer, 'does not exist');
      await until(() => errors.length > 1, 'raised too few errors');
      expect([...new Set(errors.map(({ code }) => code))]).to.eql(['invalid_key', 'not_found']);
      viewer.folio = folio;
      await showsText(viewer, `Folio ${folio}`);
    });

    it("a new project's form is not ready for a client outside the token", async () => {
      const ready = listen('edafo-ready');
      const token = await tokenFor(demo.client);
      const attributes = { 'client-id': crypto.randomUUID() };
      const form = await place('project-form', attributes, { fetchToken: async () => token });
      await showsText(form, 'does not exist');
      expect(ready).to.deep.equal([]);
    });

    it('asks before another area or a reload drops an unsaved form', async () => {
      const [first, second] = demo.areas;
      const token = await tokenFor(demo.client);
      const attributes = { 'area-id': first._id };
      const form = await place('agronomic-form', attributes, { fetchToken: async () => token });
      const mayReload = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
      await showsText(form, first.name);
      expect(mayReload()).to.equal(true);
      const field = await type(form, 'textarea', 'Unsaved');
      await until(() => !mayReload(), 'would let the page reload');

      form.areaId = second._id;
      await press(form, 'Keep editing');
      await nextFrame();
      expect(field.isConnected).to.equal(true);
      form.areaId = undefined;
      await aTimeout(50);
      form.areaId = second._id;
      await press(form, 'Discard changes');
      await showsText(form, second.name);
      expect([field.isConnected, mayReload()]).to.deep.equal([false, true]);
    });

    it('asks about a new crop cycle in place, not over the whole page', async () => {
      const polygon = [0, 1, 2].map((n) => ({ lat: 20 + (n % 2) / 999, lng: -101 + n / 999 }));
      const post = (path, body) => call(path, body, demo.general.token);
      const area = { _id: crypto.randomUUID(), client: demo.client, name: 'Ended', polygon };
      await post('soilAreas/create-area', area);
      const dates = { startDate: '2020-01-01', endDate: '2020-06-01' };
      const cycle = { area: area._id, landUse: 'cropLand', cropCycle: 'strawberry', ...dates };
      expect(await post('crops/update-crop-cycle', cycle)).to.have.property('soilArea');
      const token = await tokenFor(demo.client);
      const attributes = { 'area-id': area._id };
      const form = await place('agronomic-form', attributes, { fetchToken: async () => token });
      await showsText(form, 'Has a new crop cycle started?');
      expect(form.shadowRoot.querySelector('dialog')).to.equal(null);
      await press(form, 'Yes, start a new one');
      await until(() => !control(form, 'Yes, start a new one'), 'went on asking');
      await post('soilAreas/delete', { id: area._id });
    });

    for (const height of ['', '300px']) {
      it(`keeps its buttons in reach and its place in a list, with a height of "${height}"`, async () => {
        const token = await tokenFor(demo.client);
        const attributes = { style: `width: 320px; height: ${height}` };
        const logbook = await place('logbook', attributes, { fetchToken: async () => token });
        await showsText(logbook, demo.entry.areaName);
        // The projects' applications come apart from the entries.
        await showsText(logbook, 'L/Ha');
        const { shadowRoot } = logbook;
        const bottom = () => control(logbook, 'Add entry').getBoundingClientRect().bottom;
        await until(() => bottom() <= (height ? 320 : innerHeight), 'its button is out of sight');
        expect(shadowRoot.querySelector('.page').offsetHeight).to.be.above(innerHeight);

        const card = [...shadowRoot.querySelectorAll('button.card-link')].at(-1);
        card.scrollIntoView({ block: 'center' });
        const { top } = card.getBoundingClientRect();
        card.click();
        await until(() => control(logbook, 'Back'), 'never opened the entry');
        expect(control(logbook, 'Back').getBoundingClientRect().top).to.be.within(0, innerHeight);
        await press(logbook, 'Back');
        await until(() => card.checkVisibility(), 'the list never came back');
        expect(card.getBoundingClientRect().top).to.be.closeTo(top, 1);
        expect(shadowRoot.activeElement).to.equal(card);
      });
    }

    it('gives a field that appears late in a dialog an id of its own', async () => {
      const token = await tokenFor(demo.client);
      const list = await place('sample-list', {}, { fetchToken: async () => token });
      const { shadowRoot } = list;
      await until(() => shadowRoot.querySelector('.card input[type="checkbox"]'), 'none to send');
      shadowRoot.querySelector('.card:has(input[type="checkbox"]) .card-link').click();
      await press(list, 'Update');
      const dialog = () => shadowRoot.querySelector('dialog');
      await until(() => dialog()?.innerText.includes('ackage'), 'never offered packages');
      const ids = [...shadowRoot.querySelectorAll('[id]')].map(({ id }) => id);
      expect(new Set(ids).size).to.equal(ids.length);
    });
  });
}

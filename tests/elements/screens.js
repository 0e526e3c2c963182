import { expect, fixture, html } from '@open-wc/testing';
import { access, EVERY_ABILITY } from './cases';
import { API_BASE, call, control, listen, press, showsText, trade, until } from './support';

const firstCard = async (element) => {
  await until(() => element.shadowRoot.querySelector('button.card-link'), 'has no card to open');
  element.shadowRoot.querySelector('button.card-link').click();
};

/** How elements get from screen to screen on a page that has no router. */
export function screensSuite(demo, place) {
  const withToken = async (scope, abilities) => {
    const token = await trade(demo.secret, { scope, abilities });
    return { fetchToken: async () => token };
  };

  describe('on a bare page', () => {
    it("opens its group's screens in place, and comes back to the list as it was", async () => {
      const moves = listen('edafo-navigate');
      const element = await place('sample-list', {}, await withToken({ clientId: demo.client }));
      await firstCard(element);
      const list = element.shadowRoot.querySelector('.card-grid');
      await until(() => !list.checkVisibility(), 'the detail never opened');
      expect(moves).to.have.length(1);
      expect(moves[0]).to.have.keys('to', 'sampleId');
      await press(element, 'Back');
      await until(() => list.checkVisibility(), 'the list never came back');
    });

    it('leaves a screen to a page that cancels the event', async () => {
      const element = await place('client-list', {});
      const taken = new Promise((resolve) =>
        element.addEventListener('edafo-navigate', (event) => {
          event.preventDefault();
          requestAnimationFrame(() => resolve(event.detail));
        }),
      );
      await firstCard(element);
      expect(await taken).to.include({ to: 'client' });
      expect(control(element, 'Back')).to.equal(undefined);
    });

    it('offers the screens of other groups only when the page lists them', async () => {
      const [{ _id: areaId }] = demo.areas;
      const moves = listen('edafo-navigate');
      const element = await place('area-map', { 'client-id': demo.client, 'area-id': areaId });
      await showsText(element, 'Crop');
      expect(control(element, 'Samples')).to.equal(undefined);
      element.links = 'samples';
      await press(element, 'Samples');
      expect(moves).to.deep.equal([{ to: 'samples', areaId }]);
      expect(control(element, 'Logbook')).to.equal(undefined);
    });

    it('offers nothing to change with a read-only token', async () => {
      const logbook = await place('logbook', { 'client-id': demo.client });
      await firstCard(logbook);
      // The other flavour's run may have changed this entry, which rewords its byline.
      await showsText(logbook, 'by Demo Worker');
      const form = await place('agronomic-form', { 'area-id': demo.areas[0]._id });
      await showsText(form, demo.areas[0].name);
      for (const element of [logbook, form]) {
        expect(control(element, 'Save')).to.equal(undefined);
        const fields = [...element.shadowRoot.querySelectorAll('textarea, select')];
        expect(fields.filter((field) => field.matches(':enabled'))).to.deep.equal([]);
      }
    });

    it('asks before going back from unsaved changes, and tells the page of a save', async () => {
      const saves = listen('edafo-saved');
      const settings = await withToken({ clientId: demo.client }, EVERY_ABILITY);
      const element = await place('logbook', { 'area-id': demo.entry.soilArea }, settings);
      await firstCard(element);
      await until(() => element.shadowRoot.querySelector('textarea'), 'the editor never opened');
      element.shadowRoot.querySelector('textarea').focus();
      document.execCommand('insertText', false, 'Checked again. ');
      await press(element, 'Back');
      await press(element, 'Keep editing');
      await press(element, 'Save');
      await until(() => !control(element, 'Back'), 'the editor never closed');
      expect(saves).to.have.length(1);
      expect(saves[0]).to.include({ kind: 'log-entry' });
      await showsText(element, 'Checked again.');
    });

    it('names the attribute that is missing or misspelt', async () => {
      const warnings = [];
      const { warn } = console;
      console.warn = (text) => warnings.push(text);
      try {
        const map = await place('area-map', { client: demo.client, theme: 'black' });
        await showsText(map, 'needs the attribute client-id');
      } finally {
        console.warn = warn;
      }
      expect(warnings.join()).to.contain('has no attribute client. Use client-id.');
      expect(warnings.join()).to.contain('Give it one of light, dark, auto.');
    });

    it('gets another token when its page chooses a record outside the last', async () => {
      const [first, second] = demo.folios;
      const fetchToken = () => trade(demo.secret, { scope: { folio: viewer.folio } });
      const viewer = await place('results-chart', { folio: first.folio }, { fetchToken });
      await showsText(viewer, `Folio ${first.folio}`);
      viewer.folio = second.folio;
      await showsText(viewer, `Folio ${second.folio}`);
    });

    it('stops showing its data when it finds that its key was revoked', async () => {
      const { key, token } = await access(demo.general);
      const viewer = await place(
        'results-chart',
        { folio: demo.folios[0].folio },
        { fetchToken: async () => token },
      );
      await showsText(viewer, 'Download PDF');
      await call('embed/revoke-key', key, demo.general.token);
      window.dispatchEvent(new Event('online'));
      await showsText(viewer, 'Access has been withdrawn');
    });

    it("takes a provider's settings as properties too", async () => {
      const provider = await fixture(html`<edafo-provider></edafo-provider>`);
      Object.assign(provider, {
        apiBase: API_BASE,
        theme: 'dark',
        fetchToken: async () => demo.token,
      });
      const list = await place(
        'client-list',
        { 'api-base': '' },
        { fetchToken: undefined },
        provider,
      );
      await showsText(list, 'Prospects');
      expect(list.shadowRoot.querySelector('.edafo').dataset.theme).to.equal('dark');
    });

    it("draws a valuation's chart", async () => {
      const { folio } = demo.folios.find(({ status }) => status === 'VALUATED');
      const element = await place('results-chart', { folio });
      await press(element, 'Valuation');
      await until(() => element.shadowRoot.querySelector('.frappe-chart path'), 'no chart');
      await expect(element).to.be.accessible();
    });
  });
}

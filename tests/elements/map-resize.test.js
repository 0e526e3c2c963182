import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import { createLeafletMap } from '../../src/map/leaflet';

it('a page that answers a resized map by resizing it again gets no error', async () => {
  const container = await fixture(html`<div style="width: 300px; height: 300px"></div>`);
  const errors = [];
  const note = ({ message }) => errors.push(message);
  addEventListener('error', note);
  let viewports = 0;
  function onViewport() {
    viewports++;
    container.style.height = '200px';
  }
  const map = createLeafletMap(container, {
    tiles: null,
    centre: { lat: 21, lng: -101 },
    zoom: 10,
    events: { onViewport },
  });

  container.style.width = '400px';
  for (let frame = 0; frame < 6; frame++) await nextFrame();
  map.destroy();
  removeEventListener('error', note);
  expect(viewports).to.equal(2);
  expect(errors).to.eql([]);
});

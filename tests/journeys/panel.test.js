import { expect, test } from 'vitest';
import { button, review, shows, useApp } from '../support/browser';
import { plantedArea, receivedSample } from '../support/field-work';
import { chooseFile } from '../support/sheets';

const app = useApp();

const PANEL = [
  ['pH H2O', 'ph', '6,20', '5,4'],
  ['pH CaCl2', 'ph', '5,6', '4,8'],
  ['Índice SMP', 'bufferPh', '6,4', '5,9'],
  ['M.O. (g/dm³)', 'organicMatter', '28', '12'],
  ['P resina (mg/dm³)', 'p', '24', '<2'],
  ['K (cmolc/dm³)', 'k', '0,41', '0,12'],
  ['Ca (cmolc/dm³)', 'ca', '4,1', '1,3'],
  ['Mg (cmolc/dm³)', 'mg', '1,2', '0,4'],
  ['Al (cmolc/dm³)', 'al', '0', '0,6'],
  ['H+Al (cmolc/dm³)', 'acidity', '2,9', '4,4'],
  ['CTC pH 7,0 (cmolc/dm³)', 'cec', '8,6', '6,2'],
  ['V%', 'baseSaturation', '66', '29'],
  ['S (mg/dm³)', 's', '9', '14'],
  ['B (mg/dm³)', 'b', '0,31', '0,18'],
  ['Cu (mg/dm³)', 'cu', '1,1', '0,7'],
  ['Zn (mg/dm³)', 'zn', '2,4', '0,5'],
  ['Argila (%)', 'clay', '44', '51'],
  ['Fusarium oxysporum (copies/g)', 'Fusarium oxysporum', '99960', '12345'],
];

test('a full panel is imported and published at two depths, which are never compared', async () => {
  const lab = await app.as('lab');
  const area = await plantedArea(await app.as('sampler'), await app.farmId(), 'Duas camadas');
  const samples = [
    await receivedSample(app, { area, depth: 20 }),
    await receivedSample(app, { area, depthTop: 20, depth: 40 }),
  ];
  const sheet = [
    ['Talhão', 'Profundidade (cm)', ...PANEL.map(([header]) => header), 'Ca/Mg'],
    ['Duas camadas', '20-40', ...PANEL.map((row) => row[3]), '3,2'],
    ['Duas camadas', '0-20', ...PANEL.map((row) => row[2]), '3,4'],
  ];
  const page = await app.visitAs('lab', '/lab');
  const dialog = page.getByRole('dialog');
  await button(page, 'Import results').click();
  await chooseFile(dialog, 'laudo.csv', sheet.map((cells) => cells.join(';')).join('\n'));
  await shows(dialog, 'Left out: Ca/Mg');
  await review(page, 'panel-preview');
  await button(dialog, 'Save 2 drafts').click();
  await shows(page, '2 drafts saved');
  for (const { _id } of samples) await lab.post('lab/publish', { sampleId: _id, stage: 'measure' });

  const { rows } = await (await app.as('owner')).post('results/table', { areaId: area._id });
  const storedAt = (top) =>
    rows
      .filter(({ depthTop }) => depthTop === top)
      .map(({ test, qualifier, value }) => `${test} ${qualifier ?? ''}${value}`);
  const written = (test, cell) => `${test} ${cell.replace(/,(\d+?)0?$/, '.$1')}`;
  expect(storedAt(0).sort()).toEqual(PANEL.map(([, test, top]) => written(test, top)).sort());
  expect(storedAt(20).sort()).toEqual(PANEL.map(([, test, , sub]) => written(test, sub)).sort());

  const owner = await app.visitAs('owner', `/area/${area._id}`);
  await shows(owner, 'Duas camadas');
  await review(owner, 'panel-profile');
  for (const text of ['0–20 cm', '20–40 cm', '6.20', '99,960']) await shows(owner, text);
  expect(await owner.getByText(/Rising|Falling/).count()).toBe(0);
  await owner.goto(`/result-detail/${samples[0].folioAnalysis}`);
  await shows(owner, 'Duas camadas');
  await review(owner, 'panel-result');
});

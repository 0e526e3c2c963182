import { expect, test } from 'vitest';
import { saveValuation } from '../../src/contract';
import { AIA_TYPES } from '../../src/domain/valuation';
import * as catalogue from '../../widgets/laboratory/catalogue/values';
import * as measurement from '../../widgets/laboratory/measurement/values';
import * as valuation from '../../widgets/laboratory/valuation/values';
import { ID, sent } from '../support/forms';

test('only entered rows are sent, and a fault finds its row among them', () => {
  const [untouched, typed] = catalogue.STARTER_TESTS.slice(0, 2).map(measurement.blankRow);
  const rows = [untouched, { ...typed, value: '6,5' }];
  const { readings } = measurement.inputOf({ rows, depth: '', sampleId: ID });
  expect(readings).toMatchObject([{ test: typed.test, value: '6,5' }]);
  expect(measurement.pathOf(rows, rows[1])).toBe('readings.0');
});

test('a saved amount goes back as the number that it was, until it is typed again', () => {
  const saved = { value: 1.234, digits: '1.234', qualifier: null };
  const row = { ...measurement.blankRow(catalogue.STARTER_TESTS[0]), saved };
  const valueOf = (value) =>
    measurement.inputOf({ rows: [{ ...row, value }], depth: '' }).readings[0].value;
  expect([valueOf('1.234'), valueOf('1.235')]).toEqual([1.234, '1.235']);
});

test("a catalogue's test keeps only the details that its kind has", () => {
  const typed = { test: ' pH ', kind: 'property', organismType: 'FUNGUS', harm: 'Wilt' };
  expect(catalogue.inputOf({ ...catalogue.valuesOf(), ...typed })).toMatchObject({
    test: 'pH',
    organismType: null,
    harm: '',
  });
});

test("a valuation's first plate is its control, and an hour with no amount is not read as 0", () => {
  const plate = (name, value) => ({ ...valuation.BLANK_PLATE, name, value });
  const points = [
    { time: '0', ppm: '1,5' },
    { time: '24', ppm: ' ' },
  ];
  const values = {
    ...valuation.valuesOf(null),
    sampleId: ID,
    phosphorus: [plate('Water', ''), plate('B12', '2,5')],
    series: [{ name: 'B12', mo: AIA_TYPES[0], isControl: false, points }],
  };
  const { nutritionTests, biostimulationTests } = sent(saveValuation, valuation.inputOf(values));
  expect(nutritionTests.phosphorus).toEqual([
    { name: 'Water', isControl: true },
    { name: 'B12', isControl: false, solubilization: 2.5 },
  ]);
  expect(biostimulationTests.AIA[0].dataChart.data).toEqual([{ time: 0, ppm: 1.5 }]);
});

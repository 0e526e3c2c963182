import { round } from '../../../domain/numbers';
import type { Entry } from '../../../domain/readings/entries';
import type { OrganismType } from '../../../domain/readings/reading';
import type { labTests } from '../../platform/db/schema';
import { nth, seededRandom } from './random';

type DemoTest = Omit<typeof labTests.$inferInsert, 'laboratoryId'>;

function threat(test: string, organismType: OrganismType, harm: string): DemoTest {
  return { test, organismType, kind: 'threat', harm, unit: 'copies/g', low: 1e3, high: 1e5 };
}

function beneficial(test: string, organismType: OrganismType): DemoTest {
  return { test, organismType, kind: 'beneficial', unit: 'copies/g', low: 1e4, high: 1e6 };
}

const ORGANISMS = [
  threat('Fusarium oxysporum', 'fungi', 'Vascular wilt'),
  threat('Rhizoctonia solani', 'fungi', ''),
  threat('Verticillium dahliae', 'fungi', ''),
  threat('Macrophomina phaseolina', 'fungi', ''),
  threat('Sclerotinia sclerotiorum', 'fungi', ''),
  threat('Ralstonia solanacearum', 'bacteria', ''),
  threat('Meloidogyne incognita', 'nematode', ''),
  threat('Pratylenchus penetrans', 'nematode', ''),
  beneficial('Trichoderma harzianum', 'fungi'),
  beneficial('Bacillus subtilis', 'bacteria'),
  beneficial('Pseudomonas fluorescens', 'bacteria'),
  beneficial('Azospirillum brasilense', 'bacteria'),
];

const NUTRIENTS = [
  { test: 'ec', method: 'saturatedPaste', unit: 'dS/m', low: 0.3, high: 2 },
  { test: 'p', method: 'olsen', unit: 'mg/kg', low: 10, high: 30 },
  { test: 'k', method: 'ammoniumAcetate', unit: 'mg/kg', low: 150, high: 400 },
  { test: 'zn', method: 'dtpa', unit: 'mg/kg', low: 1, high: 4 },
];

/** What the demo's laboratories add to their starting tests. The ranges are invented. */
export const DEMO_TESTS: DemoTest[] = [
  ...ORGANISMS,
  ...NUTRIENTS.map((nutrient) => ({ ...nutrient, kind: 'property' as const })),
];

/** A field's measurement. With each `visit`, most threats recede and the beneficials build up. */
export function demoMeasurement(
  field: number,
  visit: number,
): { readings: Entry[]; texture: string } {
  const random = seededRandom(7919 * (field + 3));
  const scatter = seededRandom(15_485_863 * (field + 1) + 7919 * visit);
  const organisms = ORGANISMS.map(({ test, kind }, index): Entry => {
    const [isThreat, isMainThreat] = [kind === 'threat', index === field % 4];
    const start = isMainThreat ? random(5.2, 6.4) : isThreat ? random(-1, 4.4) : random(3, 5.4);
    const trend = isThreat ? random(-0.65, isMainThreat ? -0.35 : 0.35) : random(0.05, 0.6);
    const power = start + trend * visit + (visit > 0 ? scatter(-0.25, 0.25) : 0);
    if (power < 2.6) return { test, outcome: 'notDetected' };
    return { test, cq: round(40 - 3.32 * power, 1), value: Number((10 ** power).toPrecision(2)) };
  });
  const soil = [
    { test: 'ph', value: round(random(6.3, 8.1) - 0.1 * visit + scatter(-0.1, 0.1), 1) },
    { test: 'organicMatter', value: round(random(0.7, 2.4) + 0.15 * visit, 1) },
    { test: 'labileCarbon', value: Math.round(random(240, 520) + 28 * visit) },
    ...NUTRIENTS.map(({ test, low, high }) => ({
      test,
      value: Number((random(low * 0.6, high * 1.1) * scatter(0.9, 1.1)).toPrecision(2)),
    })),
  ];
  return {
    readings: [...soil, ...organisms],
    texture: nth(['Clay loam', 'Clay', 'Loam', 'Sandy clay loam'], field),
  };
}

import type { InputOf } from '../../../contract/toolkit';
import type { saveMeasurement } from '../../../contract/laboratory/laboratory';
import { round } from '../../../domain/numbers';
import type { OrganismType } from '../../../domain/results';
import { nth, seededRandom } from './random';

interface DemoOrganism {
  name: string;
  moType: OrganismType;
  isThreat: boolean;
  harm: string;
  unit: string;
  low: number;
  high: number;
}

function threat(name: string, moType: OrganismType, harm: string): DemoOrganism {
  return { name, moType, isThreat: true, harm, unit: 'copies/g', low: 1e3, high: 1e5 };
}

function beneficial(name: string, moType: OrganismType): DemoOrganism {
  return { name, moType, isThreat: false, harm: '', unit: 'copies/g', low: 1e4, high: 1e6 };
}

/** The ranges are invented for the demo. A real laboratory sets its own. */
export const DEMO_ORGANISMS: DemoOrganism[] = [
  threat('Fusarium oxysporum', 'fungi', 'Vascular wilt'),
  threat('Rhizoctonia solani', 'fungi', 'Root and stem rot'),
  threat('Verticillium dahliae', 'fungi', 'Wilt'),
  threat('Macrophomina phaseolina', 'fungi', 'Charcoal rot'),
  threat('Sclerotinia sclerotiorum', 'fungi', 'White mould'),
  threat('Ralstonia solanacearum', 'bacteria', 'Bacterial wilt'),
  threat('Meloidogyne incognita', 'nematode', 'Root knots'),
  threat('Pratylenchus penetrans', 'nematode', 'Root lesions'),
  beneficial('Trichoderma harzianum', 'fungi'),
  beneficial('Bacillus subtilis', 'bacteria'),
  beneficial('Pseudomonas fluorescens', 'bacteria'),
  beneficial('Azospirillum brasilense', 'bacteria'),
];

type Values = Omit<InputOf<typeof saveMeasurement>, 'sampleId'>;

/** A field's measurement. With each `visit`, most threats recede and the beneficials build up. */
export function demoMeasurement(field: number, visit: number): Values {
  const random = seededRandom(7919 * (field + 3));
  const scatter = seededRandom(15_485_863 * (field + 1) + 7919 * visit);
  const groups: Required<NonNullable<Values['microbiological']>> = {
    threats: [],
    beneficials: [],
    notDetecteds: [],
  };
  DEMO_ORGANISMS.forEach(({ name, isThreat }, index) => {
    const isMainThreat = index === field % 4;
    const start = isMainThreat ? random(5.2, 6.4) : isThreat ? random(-1, 4.4) : random(3, 5.4);
    const trend = isThreat ? random(-0.65, isMainThreat ? -0.35 : 0.35) : random(0.05, 0.6);
    const power = start + trend * visit + (visit > 0 ? scatter(-0.25, 0.25) : 0);
    if (power < 2.6) return groups.notDetecteds.push({ name });
    const reading = {
      name,
      cq: round(40 - 3.32 * power, 1),
      concentration: Number((10 ** power).toPrecision(2)),
    };
    return groups[isThreat ? 'threats' : 'beneficials'].push(reading);
  });
  return {
    pCTests: {
      ph: round(random(6.3, 8.1) - 0.1 * visit + scatter(-0.1, 0.1), 1),
      organicMaterial: round(random(0.7, 2.4) + 0.15 * visit, 1),
      labileCarbon: Math.round(random(240, 520) + 28 * visit),
      texture: nth(['Clay loam', 'Clay', 'Loam', 'Sandy clay loam'], field),
    },
    microbiological: groups,
  };
}

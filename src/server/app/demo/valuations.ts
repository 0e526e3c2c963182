import type { InputOf } from '../../../contract/toolkit';
import type { saveValuation } from '../../../contract/laboratory/laboratory';
import { round } from '../../../domain/numbers';
import { nth, seededRandom } from './random';

type Values = Omit<InputOf<typeof saveValuation>, 'sampleId'>;
type Curve = { name: string; dataChart: { data: { time: number; ppm: number }[] } };
type Plates = NonNullable<NonNullable<Values['nutritionTests']>['phosphorus']>;

/** References to the drawn plates that every demo valuation shares. */
export interface PlatePhotos {
  isolate: string;
  /** From weak to strong, as are the halos. */
  confrontations: string[];
  halos: string[];
}

const PATHOGENS = ['Fusarium', 'Rhizoctonia', 'Verticillium', 'Macrophomina'];

/** A field's valuation. Its isolate is the field's main threat. */
export function demoValuation(field: number, photos: PlatePhotos): Values {
  const random = seededRandom(104_729 * (field + 5));
  const strain = (genus: string, number: number): string => `${genus} sp. ${field + 1}-${number}`;
  const bacteria = [strain('Bacillus', 1), strain('Pseudomonas', 2), strain('Azospirillum', 3)];
  const fungi = [strain('Trichoderma', 4), strain('Penicillium', 5)];

  function plates(names: string[]): Plates {
    const tested = names.map((name) => {
      const solubilization = round(random(1.3, 3.2), 1);
      return { name, solubilization, img: nth(photos.halos, solubilization < 2.2 ? 1 : 2) };
    });
    return [{ name: 'Negative control', solubilization: 1, img: nth(photos.halos, 0) }, ...tested];
  }

  function curve(name: string, hours: number[]): Curve {
    const [peak, peakHour] = [random(14, 58), random(48, 110)];
    const ppmAt = (time: number): number =>
      round(peak * (time / peakHour) ** 2 * Math.exp(2 - (2 * time) / peakHour), 1);
    return { name, dataChart: { data: hours.map((time) => ({ time, ppm: ppmAt(time) })) } };
  }

  const confrontations = [nth(fungi, 0), nth(bacteria, 0)].map((name, index) => ({
    name,
    percentage: Math.round(index === 0 ? random(62, 84) : random(24, 46)),
    bioControl: index === 0,
    image: nth(photos.confrontations, 1 - index),
  }));
  return {
    regionalized: [{ name: `${nth(PATHOGENS, field)} sp.`, image: photos.isolate, confrontations }],
    nutritionTests: {
      phosphorus: plates(bacteria.slice(0, 2)),
      potasium: plates(bacteria.slice(0, 1)),
    },
    biostimulationTests: {
      siderophores: plates(bacteria.slice(1)),
      cellulolytic: plates(fungi),
      AIA: [
        ...bacteria.map((name) => ({
          ...curve(name, [0, 24, 48, 72, 120]),
          mo: 'bacteria' as const,
        })),
        ...fungi.map((name) => ({ ...curve(name, [0, 48, 96, 168]), mo: 'fungi' as const })),
      ],
    },
  };
}

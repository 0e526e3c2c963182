import type { AiaSeries, Plate, Valuation } from '../../../src/contract/results/valuation';
import { numberToTyped } from '../../../src/domain/numbers';
import type { AssayKind, StrainType } from '../../../src/domain/results';
import { platesOf } from '../../../src/domain/valuation';

/** A row with a name and a photo: an isolate, a confrontation or a test plate. */
export interface PlateEntry {
  name: string;
  /** A signed link, which the server takes as a reference too. Empty for none. */
  image: string;
  /** The inhibition or the index, as typed. */
  value: string;
  bioControl: boolean | string;
}

export interface IsolateEntry extends PlateEntry {
  confrontations: PlateEntry[];
}

export interface SeriesEntry {
  name: string;
  mo: StrainType;
  isControl: boolean;
  points: { time: string; ppm: string }[];
}

/** In each test's plates, the first is the negative control. */
export interface ValuationValues extends Record<AssayKind, PlateEntry[]> {
  isolates: IsolateEntry[];
  series: SeriesEntry[];
  comment: string;
}

export const BLANK_PLATE: PlateEntry = { name: '', image: '', value: '', bioControl: '' };

function plateEntry({ name, img, solubilization }: Plate): PlateEntry {
  return { ...BLANK_PLATE, name, image: img ?? '', value: numberToTyped(solubilization) };
}

function seriesEntry({ dataChart, ...series }: AiaSeries): SeriesEntry {
  const points = dataChart.data.map(({ time, ppm }) => ({
    time: numberToTyped(time),
    ppm: numberToTyped(ppm),
  }));
  return { ...series, points };
}

export function valuesOf(saved: Valuation | null): ValuationValues {
  const plates = (kind: AssayKind): PlateEntry[] =>
    saved ? platesOf(saved, kind).map(plateEntry) : [];
  return {
    isolates: (saved?.regionalized ?? []).map(({ name, image, confrontations }) => ({
      ...BLANK_PLATE,
      name,
      image: image ?? '',
      confrontations: confrontations.map(({ image, percentage, ...duel }) => ({
        ...duel,
        image: image ?? '',
        value: numberToTyped(percentage),
      })),
    })),
    phosphorus: plates('phosphorus'),
    potasium: plates('potasium'),
    siderophores: plates('siderophores'),
    cellulolytic: plates('cellulolytic'),
    series: saved?.biostimulationTests.AIA.map(seriesEntry) ?? [],
    comment: saved?.comment ?? '',
  };
}

/** An hour with no amount was not measured. It is left out, and so is never read as 0. */
export function measuredPoints({ points }: SeriesEntry): SeriesEntry['points'] {
  return points.filter(({ ppm }) => ppm.trim() !== '');
}

export function pathOfTest(kind: AssayKind): string {
  const isNutrition = kind === 'phosphorus' || kind === 'potasium';
  return `${isNutrition ? 'nutritionTests' : 'biostimulationTests'}.${kind}`;
}

export function inputOf(values: ValuationValues & { sampleId: string; saves?: number }) {
  const { sampleId, saves, comment } = values;
  const plates = (kind: AssayKind) =>
    values[kind].map(({ name, image, value }, index) => ({
      name,
      img: image,
      solubilization: value,
      isControl: index === 0,
    }));
  return {
    sampleId,
    saves,
    comment,
    regionalized: values.isolates.map(({ name, image, confrontations }) => ({
      name,
      image,
      confrontations: confrontations.map(({ value, ...duel }) => ({ ...duel, percentage: value })),
    })),
    nutritionTests: { phosphorus: plates('phosphorus'), potasium: plates('potasium') },
    biostimulationTests: {
      siderophores: plates('siderophores'),
      cellulolytic: plates('cellulolytic'),
      AIA: values.series.map((series) => ({
        name: series.name,
        mo: series.mo,
        isControl: series.isControl,
        dataChart: { data: measuredPoints(series) },
      })),
    },
  };
}

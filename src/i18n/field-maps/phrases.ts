import type { Depth } from '../../domain/readings/depth';
import { isOrganism, type Test } from '../../domain/readings/reading';
import {
  classColour,
  MIN_SURFACE_PLACES,
  type PlaceAmount,
  type SurfaceMethod,
} from '../../domain/surface/field-surface';
import { BLANK_COLOUR, PRESENT_COLOUR } from '../../domain/surface/picture';
import type { Summary } from '../../domain/surface/summary';
import type { TranslatorOf } from '../catalogue';
import type { Format } from '../format';
import type { ResultPhrases } from '../results/phrases';
import type { fieldMapWords } from '.';

interface Fit {
  method: SurfaceMethod;
  error: number | null;
  meanError: number | null;
  isLogarithmic: boolean;
  unit: string;
}

interface LegendEntry {
  colour: string;
  label: string;
}

/** The wording of a field's map, which the screen, the PDF and the exports share. */
export interface FieldMapPhrases {
  /** A test with its method and depth. */
  series: (series: Test & { depth: Depth | null }) => string;
  range: (rank: number, breaks: readonly number[]) => string;
  legend: (breaks: readonly number[], amounts: Iterable<PlaceAmount>) => LegendEntry[];
  /** A summary's value. The test's own unit is left to `extent`, which gives it once for the row. */
  figure: (test: Test, reading: Parameters<ResultPhrases['amount']>[0] | undefined) => string;
  extent: (test: Test, summary: Summary<unknown>) => string;
  /** How the surface was made and how far to trust it, or why there is none. */
  method: (fit: Fit, summary: Summary<unknown>) => string;
}

/** A surface whose error is more than this share of the mean's says little. */
const WEAK = 0.9;

export function fieldMapPhrases(
  t: TranslatorOf<typeof fieldMapWords>,
  phrases: ResultPhrases,
  format: Format,
): FieldMapPhrases {
  const limit = (value: number): string =>
    value < 1e5 ? format.number(value) : format.magnitude(value);
  const rounded = (value: number): string => format.magnitude(Number(value.toPrecision(3)));

  const range: FieldMapPhrases['range'] = (rank, breaks) => {
    const [least, above] = [breaks[rank - 1], breaks[rank]];
    if (least === undefined)
      return above === undefined ? t('alike') : t('under', { value: limit(above) });
    if (above === undefined) return t('from', { value: limit(least) });
    return t('between', { least: limit(least), limit: limit(above) });
  };

  function accuracy({ method, error, meanError, isLogarithmic, unit }: Fit): string[] {
    if (method === 'none' || error === null || meanError === null)
      return [t('method.none', { count: MIN_SURFACE_PLACES })];
    if (method === 'mean') return [t('method.mean')];
    const miss = (size: number): string =>
      isLogarithmic
        ? t('factor', { value: rounded(10 ** size) })
        : `${rounded(size)} ${format.unit(unit)}`.trim();
    return [
      t(`method.${method}`),
      t('error', { error: miss(error), meanError: miss(meanError) }),
      error > WEAK * meanError ? t('weak') : '',
    ];
  }

  function spread(test: Test, { tested, found, high }: Summary<unknown>): string {
    if (!isOrganism(test)) return t('samples', { count: tested });
    const foundIn = t('foundIn', { found, tested });
    return test.kind === 'threat' && high > 0 ? `${foundIn}, ${t('highIn', { high })}` : foundIn;
  }

  return {
    range,
    series: (series) =>
      [phrases.name(series), phrases.method(series.method), format.depth(series.depth)]
        .filter(Boolean)
        .join(', '),
    legend(breaks, amounts) {
      const met = [...amounts];
      const ranks = met.some((amount) => typeof amount === 'number') ? breaks.length + 1 : 0;
      return [
        ...(met.includes('absent') ? [{ colour: BLANK_COLOUR, label: t('absent') }] : []),
        ...Array.from({ length: ranks }, (_, rank) => ({
          colour: classColour(rank, breaks),
          label: range(rank, breaks),
        })),
        ...(met.includes('present') ? [{ colour: PRESENT_COLOUR, label: t('present') }] : []),
      ];
    },
    figure: (test, reading) =>
      reading
        ? phrases.amount({ ...reading, unit: reading.unit === test.unit ? '' : reading.unit })
        : '',
    extent: (test, summary) =>
      [format.unit(test.unit), spread(test, summary)].filter(Boolean).join(' · '),
    method: (fit, { limits, doubled }) =>
      [...accuracy(fit), limits > 0 && t('limits'), doubled > 0 && t('doubled', { count: doubled })]
        .filter(Boolean)
        .join(' '),
  };
}

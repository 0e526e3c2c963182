import type { ReactElement } from 'react';
import { check, number } from '../../../contract/toolkit';
import {
  hectaresIn,
  isPerAcre,
  RATE_UNITS,
  totalProduct,
  type Classed,
} from '../../../domain/surface/rates';
import { treatedLand } from '../../../i18n/measures';
import type { FormState } from '../../../runtime';
import { NumberField, optionsOf, SelectField, TextField } from '../../../ui/fields';
import { useFormat, useMessages } from '../../../ui/language';
import { useMapPhrases } from '../use-map-phrases';
import { messages } from './messages';

export const RATE = number(0, 1_000_000);

export interface ExportValues {
  content: 'points' | 'cells' | 'classes' | 'rates';
  format: 'shapefile' | 'geojson';
  product: string;
  unit: string;
  /** As typed, by class. */
  rates: string[];
}

interface RateFieldsProps {
  form: FormState<ExportValues>;
  land: readonly Classed[];
  breaks: number[];
}

/** A rate for each class that has land. They start empty, because Edafo suggests none. */
export function RateFields({ form, land, breaks }: RateFieldsProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const phrases = useMapPhrases();
  const { rates, unit } = form.values;
  const ranks = [...rates.keys()].filter((rank) => hectaresIn(land, rank) > 0);
  const numbers = rates.map((typed) => check(RATE, typed).value ?? NaN);
  const total = totalProduct(land, numbers, unit);
  const sizeOf = (hectares: number): string =>
    isPerAcre(unit) ? format.hectares(hectares) : treatedLand(format, hectares);
  return (
    <>
      <div className="columns">
        <TextField {...form.field('product')} label={t('product')} />
        <SelectField
          {...form.field('unit')}
          label={t('unit')}
          options={optionsOf<string>(RATE_UNITS[format.units], String)}
        />
        {ranks.map((rank) => (
          <NumberField
            key={rank}
            label={phrases.range(rank, breaks)}
            hint={sizeOf(hectaresIn(land, rank))}
            value={rates[rank] ?? ''}
            error={form.errorAt(`rates.${rank}`)}
            onChange={(typed) => form.set({ rates: rates.with(rank, typed) })}
          />
        ))}
      </div>
      <p role="status">
        {Number.isNaN(total)
          ? t('typeRates')
          : t('total', {
              amount: `${format.number(total, 2)}\u00a0${unit.split('/')[0]}`,
              size: sizeOf(hectaresIn(land)),
            })}
      </p>
      <p className="muted small">{t('unclassed')}</p>
    </>
  );
}

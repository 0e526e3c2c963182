import type { ReactElement } from 'react';
import type { FieldSeries, FieldValues } from '../../contract/results/field-maps';
import { groupBy } from '../../domain/group';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/fields/choice';
import { useMessages } from '../../ui/language';
import { LevelBadge } from '../results/level-badge';
import { usePhrases } from '../results/use-phrases';
import { messages } from './messages';

export type OpenerOf = (sampleId: string) => (() => void) | undefined;

interface PlaceReadoutProps {
  values: FieldValues;
  series: FieldSeries;
  place: number | undefined;
  onChoose: (place: number | undefined) => void;
  openerOf?: OpenerOf;
}

/** Every place's value in a list, which is also how a keyboard reads the map. */
export function PlaceReadout({
  values,
  series,
  place,
  onChoose,
  openerOf,
}: PlaceReadoutProps): ReactElement {
  const t = useMessages(messages);
  const phrases = usePhrases();
  const byPlace = groupBy(series.readings, (reading) => reading.place);
  const options = Array.from(byPlace, ([index, own]) => ({
    value: String(index),
    label: `${values.places[index]?.label}: ${own.map(phrases.amount).join('; ')}`,
  }));
  const chosen = byPlace.get(place ?? -1);
  return (
    <>
      <SelectField
        label={t('place')}
        placeholder={t('tapPlace')}
        value={chosen ? String(place) : ''}
        options={options}
        onChange={(index) => onChoose(index === '' ? undefined : Number(index))}
      />
      {chosen?.map((reading, index) => {
        const open = reading.sampleId && openerOf?.(reading.sampleId);
        return (
          <div key={index} className="row apart wrap">
            <LevelBadge reading={{ ...series, ...reading }} />
            {open && <Button onClick={open}>{t('openBag')}</Button>}
          </div>
        );
      })}
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Badge, Notice } from '../../ui/feedback';
import { useMessages } from '../../ui/language';
import { AreaPicker } from '../areas/area-picker';
import { ShortList } from '../files/short-list';
import { messages } from './messages';
import type { NamedArea, Place } from './places';
import { areaFor, placeKey, type Choices } from './plan';

const LINES_SHOWN = 5;

interface PlaceListProps {
  clientId: string;
  places: Place<{ line: number }>[];
  areas: readonly NamedArea[];
  answers: Choices['answers'];
  onChange: (answers: Choices['answers']) => void;
}

/** Shows where the file's rows will go, and lets the user send them elsewhere or leave them out. */
export function PlaceList({
  clientId,
  places,
  areas,
  answers,
  onChange,
}: PlaceListProps): ReactElement {
  const t = useMessages(messages);
  const [picking, setPicking] = useState<string | null>(null);
  const areaOf = (place: Place<unknown>): NamedArea | undefined => areaFor(place, areas, answers);
  const leftOut = places.flatMap((place) => (areaOf(place) ? [] : place.rows)).length;

  function linesOf({ rows }: Place<{ line: number }>): string {
    const lines = rows.slice(0, LINES_SHOWN).map(({ line }) => line);
    const more = rows.length > LINES_SHOWN ? '…' : '';
    return `${t('lines', { count: rows.length })}: ${lines.join(', ')}${more}`;
  }

  return (
    <section className="stack tight">
      <h3>{t('places')}</h3>
      {leftOut > 0 && <Notice tone="warning">{t('leftOut', { count: leftOut })}</Notice>}
      <ShortList items={places} length={10} className="stack">
        {(place) => {
          const area = areaOf(place);
          const chosen = area ? 'hand' : 'leftOut';
          return (
            <li key={place.key} className="row wrap">
              <div className="grow prose">
                <strong>
                  {[...new Set([place.field, area?.name])].filter(Boolean).join(' → ') ||
                    t('unnamed')}
                </strong>
                <p className="muted small">{linesOf(place)}</p>
                <Badge tone={area ? 'neutral' : 'warning'}>
                  {t(`match.${(area?._id ?? '') === place.areaId ? place.match : chosen}`)}
                </Badge>
              </div>
              <div className="row">
                {area && (
                  <Button
                    variant="quiet"
                    onClick={() => onChange({ ...answers, [placeKey(place)]: '' })}
                  >
                    {t('leaveOut')}
                  </Button>
                )}
                <Button onClick={() => setPicking(placeKey(place))}>
                  {t(area ? 'changeArea' : 'chooseArea')}
                </Button>
              </div>
            </li>
          );
        }}
      </ShortList>
      {picking !== null && (
        <AreaPicker
          clientId={clientId}
          onPick={({ _id }) => onChange({ ...answers, [picking]: _id })}
          onClose={() => setPicking(null)}
        />
      )}
    </section>
  );
}

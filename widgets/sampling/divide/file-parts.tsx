import { useMemo, useState, type ReactElement } from 'react';
import { contains } from '../../../src/domain/geometry/boundary';
import { divide } from '../../../src/domain/parts/divide';
import { MAX_ZONES, type Divided } from '../../../src/domain/parts/part';
import type { Boundaries, FoundArea } from '../../../src/formats/boundaries/read';
import { FilePicker } from '../../../src/parts/files/file-picker';
import { GridField } from '../../../src/parts/files/grid-field';
import { useFileReading } from '../../../src/parts/files/use-file-reading';
import { useKeptChoices } from '../../../src/parts/files/use-kept-choices';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { SelectField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { PartsMap } from '../visit/parts-map';
import { messages } from './messages';
import { Outcome, type GivenRecipe, type WayProps } from './outcome';

interface Choices {
  crs?: string;
  nameField?: string;
  /** Overlaps stay with the earlier zone. */
  trim?: boolean;
  /** What lies outside the area is left out. */
  insideOnly?: boolean;
}

/** A file's points if it has several, since a file of points often carries the field's outline too. */
function recipeFrom(
  found: Boundaries,
  choices: Choices,
  isInside: (one: FoundArea) => boolean,
): GivenRecipe {
  const field = choices.nameField ?? found.nameField ?? '';
  const nameOf = ({ properties, index }: FoundArea): string =>
    properties[field] || String(index + 1);
  const kept = (all: FoundArea[]): FoundArea[] => (choices.insideOnly ? all.filter(isInside) : all);
  if (found.points.length > 1 && found.areas.length < 2)
    return {
      points: kept(found.points).map((one) => ({ name: nameOf(one), location: one.location })),
    };
  const zones = kept(found.areas).flatMap(({ geometry, ...one }) =>
    geometry ? { name: nameOf({ ...one, geometry }), geometry } : [],
  );
  return { zones, trim: choices.trim };
}

export function FileParts({ area, present }: WayProps): ReactElement {
  const t = useMessages(messages);
  const [choices, setChoices] = useState<Choices>({});
  const change = (changes: Choices): void => setChoices({ ...choices, ...changes });
  const reading = useFileReading('boundaries', { crs: choices.crs });
  useKeptChoices({
    keptAs: ['parts-import', area._id],
    file: reading.file,
    blank: {},
    choices,
    restore: setChoices,
  });
  const { data: found } = reading;
  const recipe = useMemo(
    () => found && recipeFrom(found, choices, ({ location }) => contains(area, location)),
    [area, choices, found],
  );
  const zoneCount = recipe?.zones?.length ?? 0;
  const divided: Divided | undefined = useMemo(
    () => (recipe && zoneCount <= MAX_ZONES ? divide(area, recipe) : undefined),
    [area, recipe, zoneCount],
  );
  const reason = divided?.fault?.reason;
  const unread = found?.skipped.filter((one) => one.reason !== 'point').length ?? 0;
  const asksForGrid = choices.crs !== undefined || reading.needsGrid;

  const remedy =
    reason === 'zones_overlap' && !choices.trim ? (
      <Button onClick={() => change({ trim: true })}>{t('trim')}</Button>
    ) : (
      reason === 'outside_area' && (
        <Button onClick={() => change({ insideOnly: true })}>{t('leaveOut')}</Button>
      )
    );
  return (
    <div className="stack">
      <FilePicker reading={reading} onChoose={() => setChoices({})} hint={t('formats')} />
      {asksForGrid && <GridField value={choices.crs ?? ''} onChange={(crs) => change({ crs })} />}
      {found && found.fields.length > 0 && (
        <SelectField
          label={t('nameField')}
          value={choices.nameField ?? found.nameField ?? ''}
          options={found.fields.map((value) => ({ value, label: value }))}
          onChange={(nameField) => change({ nameField })}
        />
      )}
      {unread > 0 && <Notice tone="warning">{t('unread', { count: unread })}</Notice>}
      {zoneCount > MAX_ZONES && (
        <Notice tone="warning">{t('tooManyZones', { number: zoneCount, max: MAX_ZONES })}</Notice>
      )}
      <PartsMap area={area} parts={divided?.parts ?? []} />
      <Outcome {...{ area, present, recipe, divided, remedy }} />
    </div>
  );
}

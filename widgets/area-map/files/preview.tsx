import type { ReactElement } from 'react';
import type { Boundaries, FoundFeature } from '../../../src/formats/boundaries/read';
import { ShortList } from '../../../src/parts/files/short-list';
import { CheckField, SelectField } from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { PreviewMap } from './preview-map';
import type { Choices, Selection } from './selection';
import { SkippedList } from './skipped-list';

const EXAMPLES = 4;

interface PreviewProps {
  found: Boundaries;
  selection: Selection;
  choices: Choices;
  nameOf: (feature: FoundFeature) => string;
  disabled: boolean;
  onChange: (changes: Partial<Choices>) => void;
}

export function Preview({
  found,
  selection,
  choices,
  nameOf,
  disabled,
  onChange,
}: PreviewProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { areas } = selection;
  const [first] = areas;
  const total = areas.reduce((sum, { ha }) => sum + ha, 0);
  const examples =
    areas.slice(0, EXAMPLES).map(nameOf).join(' · ') + (areas.length > EXAMPLES ? ' …' : '');
  const others = (index: number): number[] => choices.tracks.filter((other) => other !== index);

  return (
    <>
      <h3>
        {t('found', { count: areas.length })} · {format.hectares(total)}
        {selection.skipped.length > 0 && (
          <span className="muted"> · {t('skipped', { count: selection.skipped.length })}</span>
        )}
      </h3>
      <PreviewMap found={found} withPoints={choices.withPoints} />
      {first && (
        <p className="muted small">{t('firstAt', { name: nameOf(first), ...first.location })}</p>
      )}
      {found.tracks.length > 0 && (
        <ShortList items={found.tracks} length={5} className="stack tight">
          {(track) => (
            <li key={track.index}>
              <CheckField
                label={t('useTrack', {
                  name: nameOf(track),
                  size: format.hectares(track.ha),
                  gap: format.number(track.gap, 0),
                })}
                value={choices.tracks.includes(track.index)}
                disabled={disabled}
                onChange={(on) =>
                  onChange({ tracks: [...others(track.index), ...(on ? [track.index] : [])] })
                }
              />
            </li>
          )}
        </ShortList>
      )}
      {found.points.length > 0 && (
        <CheckField
          label={t('usePoints', { count: found.points.length })}
          value={choices.withPoints}
          disabled={disabled}
          onChange={(withPoints) => onChange({ withPoints })}
        />
      )}
      <SelectField
        label={t('nameField')}
        hint={examples}
        placeholder={t('numbered')}
        options={found.fields.map((field) => ({ value: field, label: field }))}
        value={selection.nameField}
        disabled={disabled}
        onChange={(nameField) => onChange({ nameField })}
      />
      <SkippedList skipped={selection.skipped} />
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { formatKitCode } from '../../../src/domain/kits';
import { matches } from '../../../src/domain/text';
import { common } from '../../../src/i18n/common';
import { runWords } from '../../../src/i18n/runs';
import { Button } from '../../../src/ui/button';
import { Badge } from '../../../src/ui/feedback';
import { CheckField, SearchField } from '../../../src/ui/fields';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { isRetest, type Design, type Waiting } from './design';
import { messages } from './messages';

interface SamplePicksProps {
  design: Design;
  targets: string[];
  onChange: (sampleIds: string[]) => void;
}

export function SamplePicks({
  design: { offered, chosen, room },
  targets,
  onChange,
}: SamplePicksProps): ReactElement {
  const t = useMessages(messages);
  const [c, words] = [useMessages(common), useMessages(runWords)];
  const [search, setSearch] = useState('');
  const ids = chosen.map(({ _id }) => _id);
  const labelOf = (sample: Waiting): string =>
    [
      sample.name,
      sample.client,
      formatKitCode(sample.kit).replaceAll(' ', '\u00a0'),
      isRetest(sample, targets) && words('retest'),
    ]
      .filter(Boolean)
      .join(' · ');
  const shown = offered.filter((one) => matches(`${labelOf(one)} ${one.kit} ${one.folio}`, search));
  return (
    <Section
      title={t('samples')}
      aside={
        <Badge tone={ids.length > room ? 'danger' : 'neutral'}>
          {t('room', { chosen: ids.length, room })}
        </Badge>
      }
    >
      <div className="row wrap lab-tools">
        <SearchField label={c('search')} value={search} onChange={setSearch} />
        <Button onClick={() => onChange(shown.slice(0, room).map(({ _id }) => _id))}>
          {t('fill')}
        </Button>
        <Button onClick={() => onChange([])}>{c('clear')}</Button>
      </div>
      {offered.length === 0 && <p className="muted">{t('noneWaiting')}</p>}
      <div className="sample-picks">
        {shown.map((sample) => (
          <CheckField
            key={sample._id}
            label={labelOf(sample)}
            value={ids.includes(sample._id)}
            onChange={(isOn) =>
              onChange(isOn ? [...ids, sample._id] : ids.filter((id) => id !== sample._id))
            }
          />
        ))}
      </div>
    </Section>
  );
}

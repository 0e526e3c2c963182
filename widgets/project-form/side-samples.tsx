import type { ReactElement } from 'react';
import { hasResults } from '../../src/domain/sample-status';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import type { NamedSide } from './comparison';
import { messages } from './messages';

export function SideSamples({ side }: { side: NamedSide }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  return (
    <Section title={t('samplesOf', { name: side.name })}>
      {side.samples.length === 0 && <p className="muted">{t('noSamples')}</p>}
      <ul>
        {side.samples.map(({ _id: sampleId, name, date, status, folioAnalysis: folio }) => (
          <li key={sampleId}>
            <Link
              className="menu-item"
              intent={
                folio && hasResults({ status })
                  ? { to: 'result', folio, sampleId }
                  : { to: 'sample', sampleId }
              }
            >
              <span className="grow">
                {name} <span className="muted small">{format.date(date)}</span>
              </span>
              <SampleStatusBadge status={status} />
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

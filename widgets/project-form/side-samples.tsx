import type { ReactElement } from 'react';
import type { Project, ProjectSide } from '../../src/contract/advice/project';
import { compareProject } from '../../src/contract/advice/projects';
import { hasResults } from '../../src/domain/sample-status';
import { SampleStatusBadge } from '../../src/parts/status-badges';
import { Link, Loaded, useQuery } from '../../src/runtime';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

function SampleList({ side }: { side: ProjectSide & { name: string } }): ReactElement {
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

/** The samples that were taken in each side's zones, within the project's dates. */
export function SideSamples({ project }: { project: Project }): ReactElement {
  const { mainContrast, secondaryContrast, isContrast } = project;
  return (
    <Loaded query={useQuery(compareProject, { projectId: project._id })}>
      {({ main, secondary }) => (
        <div className="columns halves">
          <SampleList side={{ ...main, name: mainContrast.name }} />
          {isContrast && <SampleList side={{ ...secondary, name: secondaryContrast.name }} />}
        </div>
      )}
    </Loaded>
  );
}

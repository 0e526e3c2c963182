import type { ReactElement } from 'react';
import { listRuns, type RunSummary } from '../../../src/contract/laboratory/runs';
import { Link, LinkButton, PagedList, usePages } from '../../../src/runtime';
import { Badge } from '../../../src/ui/feedback';
import { Flag, Grid3x3, Plus } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Page } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { ImportButton } from '../import/import-button';
import { InLaboratory } from '../in-laboratory';
import { messages as labWords } from '../messages';
import { messages } from './messages';

function RunCard({ run }: { run: RunSummary }): ReactElement {
  const t = useMessages(messages);
  const l = useMessages(labWords);
  const format = useFormat();
  return (
    <li className="card stack tight">
      <div className="row apart wrap">
        <Link className="card-link" intent={{ to: 'run', runId: run._id }}>
          {run.name}
        </Link>
        {!run.importedAt && <Badge>{t('waitsForFile')}</Badge>}
        {run.flagged > 0 && (
          <Badge tone="danger" icon={Flag}>
            {t('flagged', { count: run.flagged })}
          </Badge>
        )}
      </div>
      <p className="small">
        <em>{run.tests.join(', ')}</em>
      </p>
      <p className="muted small">
        {l('sampleCount', { count: run.samples })} ·{' '}
        {format.dateTime(run.importedAt ?? run.createdAt)}
      </p>
    </li>
  );
}

function Runs({ laboratoryId }: { laboratoryId: string }): ReactElement {
  const t = useMessages(messages);
  return (
    <PagedList
      pages={usePages(listRuns, { laboratoryId }, { itemsOf: (reply) => reply.runs })}
      empty={<Empty icon={Grid3x3} title={t('noRuns')} text={t('noRunsText')} />}
    >
      {(run) => <RunCard key={run._id} run={run} />}
    </PagedList>
  );
}

export function RunList(): ReactElement {
  const t = useMessages(messages);
  return (
    <Page>
      <div className="row wrap">
        <LinkButton variant="primary" icon={Plus} intent={{ to: 'new-run' }}>
          {t('plan')}
        </LinkButton>
        <ImportButton />
      </div>
      <InLaboratory>{({ laboratoryId }) => <Runs laboratoryId={laboratoryId} />}</InLaboratory>
    </Page>
  );
}

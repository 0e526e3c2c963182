import { useState, type ReactElement } from 'react';
import {
  countLabQueue,
  listLabQueue,
  QUEUE_STAGES,
  type QueueStage,
} from '../../src/contract/laboratory/laboratory';
import type { Sample } from '../../src/contract/sampling/sample';
import { common } from '../../src/i18n/common';
import { PagedList, usePages, useQuery } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { FlaskConical, SearchX } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { Tabs } from '../../src/ui/tabs';
import { useDebounced } from '../../src/ui/use-debounced';
import { ImportButton } from './import/import-button';
import { messages } from './messages';
import { QueueCard } from './queue-card';
import { Reception } from './reception';
import css from './styles.css?inline';

const PAGING = { itemsOf: ({ samples }: { samples: Sample[] }): Sample[] => samples };

export function LabQueue(): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const [stage, setStage] = useState<QueueStage>('measure');
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const { data: counts } = useQuery(countLabQueue, {});
  const pages = usePages(listLabQueue, { stage, search }, PAGING);
  const stages = QUEUE_STAGES.filter(
    (one) => one !== 'correction' || one === stage || counts?.correction,
  );
  const tabs = stages.map((value) => ({
    value,
    label: t(`queue.${value}`),
    count: counts?.[value],
  }));
  const empty = search ? (
    <Empty icon={SearchX} title={c('noMatches')} />
  ) : (
    <Empty icon={FlaskConical} title={t('emptyStage')} text={t('emptyStageText')} />
  );

  return (
    <Page>
      <Reception />
      <Tabs label={t('queue')} tabs={tabs} value={stage} onChange={setStage}>
        <div className="row wrap lab-tools">
          <SearchField label={t('search')} value={typed} onChange={setTyped} />
          <ImportButton />
        </div>
        <PagedList pages={pages} empty={empty}>
          {(sample) => <QueueCard key={sample._id} sample={sample} stage={stage} />}
        </PagedList>
      </Tabs>
    </Page>
  );
}

import { useEffect, useState, type ReactElement } from 'react';
import {
  countLabQueue,
  listLabQueue,
  QUEUE_STAGES,
  type QueueStage,
} from '../../src/contract/laboratory/laboratory';
import type { ReplyOf } from '../../src/contract/toolkit';
import { common } from '../../src/i18n/common';
import { PagedList, useNavigation, usePages, useQuery } from '../../src/runtime';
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
import { QueueCard, type Queued } from './queue-card';
import { Reception } from './reception';
import css from './styles.css?inline';

const PAGING = {
  itemsOf: ({ samples, late, held }: ReplyOf<typeof listLabQueue>): Queued[] =>
    samples.map((sample) => ({
      sample,
      isLate: late.includes(sample._id),
      isHeld: held.includes(sample._id),
    })),
};

/** It starts on the tab and the search that it is given, and keeps both in its address. */
export function LabQueue(start: { stage?: string; search?: string }): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const [stage, setStage] = useState<QueueStage>(
    QUEUE_STAGES.find((one) => one === start.stage) ?? 'measure',
  );
  const [typed, setTyped] = useState(start.search?.slice(0, 200) ?? '');
  const search = useDebounced(typed.trim());
  const { data: counts } = useQuery(countLabQueue, {});
  const pages = usePages(listLabQueue, search ? { search } : { stage }, PAGING);
  const { go } = useNavigation();
  useEffect(() => {
    const shown = { stage: stage === 'measure' ? undefined : stage, search };
    go({ to: 'laboratory', ...shown }, { replace: true, force: true });
  }, [go, stage, search]);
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

  const list = (
    <PagedList pages={pages} empty={empty}>
      {(queued) => <QueueCard key={queued.sample._id} {...queued} />}
    </PagedList>
  );

  return (
    <Page>
      <Reception />
      <div className="row wrap lab-tools">
        <SearchField label={t('search')} value={typed} onChange={setTyped} />
        <ImportButton />
      </div>
      {search ? (
        list
      ) : (
        <Tabs label={t('queue')} tabs={tabs} value={stage} onChange={setStage}>
          {list}
        </Tabs>
      )}
    </Page>
  );
}

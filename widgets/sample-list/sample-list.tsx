import { useState, type ReactElement } from 'react';
import {
  listSampleSummaries,
  type SampleSummary,
} from '../../src/contract/sampling/sample-summaries';
import { isAnalysisFolio, MAX_SHIPMENT_SAMPLES } from '../../src/domain/samples';
import { common } from '../../src/i18n/common';
import { LinkButton, PagedList, useAccess, useOutbox, usePages } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { ArrowLeft, SearchX, TestTubeDiagonal, Truck } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { BarActions, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { useDebounced } from '../../src/ui/use-debounced';
import { DueNotice } from './due-notice';
import { Filters, NO_FILTER } from './filters';
import { messages } from './messages';
import { SampleCard } from './sample-card';
import { SendBar } from './shipments/send-bar';
import { useMayShip } from './shipments/use-may-ship';
import css from './styles.css?inline';

export interface SampleListProps {
  clientId?: string;
  areaId?: string;
  /** The list was opened from the map, so it offers the way back. */
  fromArea?: boolean;
}

/** The bags of a visit share one tick. */
const tickOf = ({ _id, part }: SampleSummary): string => part?.visitId ?? _id;

export function SampleList({ clientId, areaId, fromArea }: SampleListProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const c = useMessages(common);
  const { can } = useAccess();
  const mayShip = useMayShip();
  const unsent = useOutbox(({ marks }) => marks);
  const [filter, setFilter] = useState(NO_FILTER);
  const [chosen, setChosen] = useState<string[]>([]);
  const search = useDebounced(filter.search.trim());
  const typedFolio = useDebounced(filter.folio.trim());
  const folio = isAnalysisFolio(typedFolio) ? typedFolio : '';

  const scope = areaId ? { areaId } : { client: clientId };
  const { status } = filter;
  const pages = usePages(
    listSampleSummaries,
    { ...scope, status, search, folio },
    { itemsOf: (reply) => reply.samples },
  );

  const choose = (ids: string[]): void =>
    setChosen([...new Set([...chosen, ...ids])].slice(0, MAX_SHIPMENT_SAMPLES));
  const isReady = (sample: SampleSummary): boolean =>
    mayShip && sample.status === 'VALIDATED' && !unsent?.has(sample._id);
  const selectionOf = (sample: SampleSummary) => ({
    value: chosen.includes(tickOf(sample)),
    onChange: (on: boolean) =>
      on ? choose([tickOf(sample)]) : setChosen(chosen.filter((id) => id !== tickOf(sample))),
  });
  const others = pages.data?.filter((one) => isReady(one) && !chosen.includes(tickOf(one)));

  const empty =
    status !== 'ALL' || search || folio ? (
      <Empty icon={SearchX} title={c('noMatches')}>
        <Button onClick={() => setFilter(NO_FILTER)}>{t('clearFilters')}</Button>
      </Empty>
    ) : (
      <Empty icon={TestTubeDiagonal} title={t('noSamples')} text={t('noSamplesText')}>
        {can('fieldWork') && (
          <LinkButton
            variant="primary"
            intent={areaId ? { to: 'sampling', areaId } : { to: 'territory' }}
          >
            {t('take')}
          </LinkButton>
        )}
      </Empty>
    );

  return (
    <Page>
      <BarActions>
        <LinkButton
          variant="quiet"
          icon={Truck}
          label={t('shipments')}
          intent={{ to: 'shipments' }}
        />
      </BarActions>
      {fromArea && (
        <div>
          <LinkButton variant="quiet" icon={ArrowLeft} intent={{ to: 'territory', areaId }}>
            {t('backToMap')}
          </LinkButton>
        </div>
      )}
      <Filters
        areaId={areaId}
        filter={filter}
        onChange={(changes) => setFilter({ ...filter, ...changes })}
      />
      {status === 'ALL' && (
        <DueNotice
          scope={scope}
          onShow={() => setFilter({ ...NO_FILTER, status: 'NOT_STARTED' })}
        />
      )}
      <PagedList pages={pages} empty={empty}>
        {(sample) => (
          <SampleCard
            key={sample._id}
            sample={sample}
            selection={isReady(sample) ? selectionOf(sample) : undefined}
          />
        )}
      </PagedList>
      {chosen.length > 0 && (
        <SendBar
          sampleIds={chosen}
          onAll={others?.length ? () => choose(others.map(tickOf)) : undefined}
          onClear={() => setChosen([])}
        />
      )}
    </Page>
  );
}

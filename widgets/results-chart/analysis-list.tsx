import { useState, type ReactElement } from 'react';
import { getArea } from '../../src/contract/farms/areas';
import { listAreaAnalyses, listClientAnalyses } from '../../src/contract/results/results';
import { ANALYSIS_FOLIO_MAX_LENGTH } from '../../src/domain/samples';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import { AreaHeading } from '../../src/parts/area-heading';
import { PastResultsButton } from '../../src/parts/past-results/past-results-button';
import { LinkButton, Loaded, PagedList, usePages, useQuery } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { ChartLine, FlaskConical, SearchX } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useDebounced } from '../../src/ui/use-debounced';
import { AnalysisCard } from './analysis-card';
import { messages } from './messages';

function NoAnalyses({ areaId }: { areaId?: string }): ReactElement {
  const t = useMessages(messages);
  return (
    <Empty icon={FlaskConical} title={t('none')} text={t('noneText')}>
      <LinkButton intent={{ to: 'territory', areaId }}>{t('goToMap')}</LinkButton>
    </Empty>
  );
}

export function AnalysisList({ clientId }: { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const [typed, setTyped] = useState('');
  const folio = useDebounced(typed);
  const pages = usePages(
    listClientAnalyses,
    { client: clientId, folio },
    { itemsOf: (reply) => reply.folios, firstPage: 1 },
  );
  return (
    <Page>
      <SearchField
        label={t('searchFolio')}
        value={typed}
        onChange={(text) => setTyped(text.trim().slice(0, ANALYSIS_FOLIO_MAX_LENGTH))}
      />
      <div>
        <PastResultsButton clientId={clientId} />
      </div>
      <PagedList
        pages={pages}
        empty={folio ? <Empty icon={SearchX} title={c('noMatches')} /> : <NoAnalyses />}
      >
        {(analysis) => <AnalysisCard key={analysis.folio} analysis={analysis} />}
      </PagedList>
    </Page>
  );
}

export function AreaAnalysisList({ areaId }: { areaId: string }): ReactElement {
  const r = useMessages(resultWords);
  const format = useFormat();
  const area = useQuery(getArea, { id: areaId }).data?.soilArea;
  return (
    <Page>
      {area && (
        <AreaHeading name={area.name} boundary={area} details={[format.hectares(area.areaSize)]}>
          <LinkButton
            icon={ChartLine}
            label={r('areaProfile')}
            intent={{ to: 'area-profile', areaId }}
          />
        </AreaHeading>
      )}
      <Loaded query={useQuery(listAreaAnalyses, { area: areaId })}>
        {({ folios }) =>
          folios.length === 0 ? (
            <NoAnalyses areaId={areaId} />
          ) : (
            <ul className="card-grid">
              {folios.map((analysis) => (
                <AnalysisCard key={analysis.folio} analysis={analysis} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Page>
  );
}

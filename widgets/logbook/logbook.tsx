import { useState, type ReactElement } from 'react';
import { listApplications } from '../../src/contract/farms/applications';
import { getArea } from '../../src/contract/farms/areas';
import { listAreaLog, listClientLog, type LogEntry } from '../../src/contract/farms/logbook';
import { LOG_TYPES, type LogType } from '../../src/domain/logbook';
import { AreaHeading } from '../../src/parts/area-heading';
import { LinkButton, PagedList, usePages, useQuery } from '../../src/runtime';
import { ChoiceField, optionsOf } from '../../src/ui/fields';
import { Camera, NotebookPen, Plus } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { ApplicationCard } from './application-card';
import { EntryCard } from './entry-card';
import { linesOf } from './lines';
import { messages } from './messages';
import css from './styles.css?inline';

export interface LogbookProps {
  clientId: string;
  /** Narrows the logbook to one area. */
  areaId?: string;
}

const PAGING = { itemsOf: ({ logBooks }: { logBooks: LogEntry[] }): LogEntry[] => logBooks };

export function Logbook({ clientId, areaId }: LogbookProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const format = useFormat();
  const [type, setType] = useState<LogType>('CLIENT');
  const area = useQuery(getArea, areaId ? { id: areaId } : null).data?.soilArea;
  const ofArea = usePages(listAreaLog, areaId ? { areaId, type } : null, PAGING);
  const ofClient = usePages(listClientLog, areaId ? null : { client: clientId, type }, PAGING);
  const pages = areaId ? ofArea : ofClient;
  const applied = useQuery(
    listApplications,
    type === 'CLIENT' ? { client: area?.client ?? clientId, areaId } : null,
  );
  const isWhole = !pages.more && !pages.loading;
  const lines = pages.data && linesOf(pages.data, applied.data?.applications ?? [], isWhole);
  const empty = <Empty icon={NotebookPen} title={t('none')} text={t(`none.${type}`)} />;

  return (
    <Page>
      {area && (
        <AreaHeading name={area.name} boundary={area} details={[format.hectares(area.areaSize)]}>
          <LinkButton intent={{ to: 'logbook' }}>{t('allAreas')}</LinkButton>
        </AreaHeading>
      )}
      <ChoiceField
        label={t('filter')}
        hideLabel
        options={optionsOf(LOG_TYPES, (key) => t(`type.${key}`))}
        value={type}
        onChange={setType}
      />
      <PagedList pages={{ ...pages, data: lines }} empty={empty} failure={t('listFailed')}>
        {(line) =>
          'origin' in line ? (
            <ApplicationCard key={line._id} application={line} />
          ) : (
            <EntryCard key={line._id} entry={line} namesArea={!areaId} />
          )
        }
      </PagedList>
      <ActionBar>
        <LinkButton icon={Camera} intent={{ to: 'log-photos', areaId }}>
          {t('photosFirst')}
        </LinkButton>
        <LinkButton variant="primary" icon={Plus} intent={{ to: 'new-log-entry', areaId }}>
          {t('add')}
        </LinkButton>
      </ActionBar>
    </Page>
  );
}

import { useState, type ReactElement } from 'react';
import type { Area } from '../../src/contract/farms/areas';
import { getResultLayer } from '../../src/contract/results/layers';
import { AreaCards, type CardVerdict } from '../../src/parts/areas/area-cards';
import { LOOK_STYLES } from '../../src/parts/layers/looks';
import { ResultBadge } from '../../src/parts/layers/result-line';
import { LinkButton, useNavigation, useQuery } from '../../src/runtime';
import { SearchField } from '../../src/ui/fields';
import { Archive, MapIcon } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { Tabs } from '../../src/ui/tabs';
import { messages } from './messages';

const SHELVES = ['active', 'archived'] as const;

export function AreaList({ clientId }: { clientId: string }): ReactElement {
  const t = useMessages(messages);
  const { go } = useNavigation();
  const [search, setSearch] = useState('');
  const [shelf, setShelf] = useState<(typeof SHELVES)[number]>('active');
  const archived = shelf === 'archived';
  const results = useQuery(getResultLayer, { client: clientId, withReadings: true }).data?.results;

  function verdictOf({ _id }: Area): CardVerdict {
    const result = results?.find(({ areaId }) => areaId === _id);
    const [colour] = LOOK_STYLES[result?.look ?? 'none'];
    return { colour, badge: result && <ResultBadge result={result} isVerdict /> };
  }

  const empty = archived ? (
    <Empty icon={Archive} title={t('noneArchived')} text={t('archiveText')} />
  ) : (
    <Empty icon={MapIcon} title={t('none')}>
      <LinkButton intent={{ to: 'territory' }}>{t('openMap')}</LinkButton>
    </Empty>
  );

  return (
    <Page>
      <SearchField label={t('search')} value={search} onChange={setSearch} />
      <Tabs
        label={t('areaList')}
        tabs={SHELVES.map((value) => ({ value, label: t(`shelf.${value}`) }))}
        value={shelf}
        onChange={setShelf}
      >
        <AreaCards
          clientId={clientId}
          search={search}
          archived={archived}
          empty={empty}
          verdictOf={results?.length ? verdictOf : undefined}
          onPick={({ _id }) => go({ to: 'territory', areaId: _id }, { replace: true })}
        />
      </Tabs>
    </Page>
  );
}

import { useState, type ReactElement } from 'react';
import { listWalkIns } from '../../../src/contract/laboratory/front-desk';
import { common } from '../../../src/i18n/common';
import { LabelsButton } from '../../../src/parts/samples/labels-button';
import { PagedList, usePages } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/feedback';
import { SearchField } from '../../../src/ui/fields';
import { ConciergeBell, Plus } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Page, Section } from '../../../src/ui/layout';
import { Empty } from '../../../src/ui/states';
import { useDebounced } from '../../../src/ui/use-debounced';
import { InLaboratory, type Laboratory } from '../in-laboratory';
import { messages } from './messages';
import { WalkInCard } from './walk-in-card';
import { WalkInForm, type Registered } from './walk-in-form';

function Desk({ laboratory }: { laboratory: Laboratory }): ReactElement {
  const [t, c] = [useMessages(messages), useMessages(common)];
  const [registered, setRegistered] = useState<Registered | null>(null);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const pages = usePages(
    listWalkIns,
    { laboratoryId: laboratory.laboratoryId, search },
    { itemsOf: (reply) => reply.folios },
  );
  return (
    <>
      <Section title={t('walkIn')}>
        {registered ? (
          <>
            <Notice tone="good">
              {t('registered', { total: registered.samples.length, folio: registered.folio })}
            </Notice>
            <div className="row wrap">
              <LabelsButton codes={registered.samples.map(({ kit }) => kit)} />
              <Button icon={Plus} onClick={() => setRegistered(null)}>
                {t('another')}
              </Button>
            </div>
          </>
        ) : (
          <WalkInForm laboratory={laboratory} onDone={setRegistered} />
        )}
      </Section>
      <SearchField label={t('search')} value={typed} onChange={setTyped} />
      <PagedList
        pages={pages}
        empty={<Empty icon={ConciergeBell} title={search ? c('noMatches') : t('none')} />}
      >
        {(walkIn) => <WalkInCard key={walkIn.folio} walkIn={walkIn} />}
      </PagedList>
    </>
  );
}

export function FrontDesk(): ReactElement {
  return (
    <Page>
      <InLaboratory>{(laboratory) => <Desk laboratory={laboratory} />}</InLaboratory>
    </Page>
  );
}

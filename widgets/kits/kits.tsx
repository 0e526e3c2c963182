import { Suspense, useState, type ReactElement } from 'react';
import { countKits, listKits, NO_HOLDER } from '../../src/contract/sampling/kit-stock';
import { KIT_PAGE_SIZE } from '../../src/contract/sampling/kits';
import { KIT_STATUSES, MAX_KIT_BATCH, type KitStatus } from '../../src/domain/kits';
import { Loaded, onDemand, PagedList, usePages, useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { SearchField, SelectField } from '../../src/ui/fields';
import { FileUp, ListChecks, Plus, QrCode } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Page, Section } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { Tabs } from '../../src/ui/tabs';
import { useDebounced } from '../../src/ui/use-debounced';
import { GenerateDialog } from './generate-dialog';
import { KitCard } from './kit-card';
import { messages } from './messages';
import { PickDialog } from './pick-dialog';
import { SelectionBar } from './selection-bar';
import { Stock } from './stock';
import css from './styles.css?inline';

const ImportDialog = onDemand(() => import('./import-dialog'), 'ImportDialog');

export function Kits(): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const [status, setStatus] = useState<KitStatus>('available');
  const [holder, setHolder] = useState('');
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<string[]>([]);
  const [open, setOpen] = useState<'generate' | 'import' | 'pick' | null>(null);
  const filter = { status, holder, search: useDebounced(typed.trim()) };
  const pages = usePages(listKits, filter, {
    itemsOf: (reply) => reply.kits,
    pageSize: KIT_PAGE_SIZE,
  });
  const counts = useQuery(countKits, {});
  const holders = (counts.data?.stock ?? []).map((row) => ({
    value: row.holder?._id ?? NO_HOLDER,
    label: row.holder?.name ?? t('noHolder'),
  }));
  // A holder whose last kit has gone leaves the list, where the filter could no longer be cleared.
  if (holder && counts.data && !holders.some(({ value }) => value === holder)) setHolder('');
  const close = (): void => setOpen(null);

  function choose(codes: string[], at = status): void {
    setChosen(codes.slice(0, MAX_KIT_BATCH));
    setStatus(at);
    close();
  }
  const batch = { onAdded: (codes: string[]) => choose(codes, 'available'), onClose: close };

  return (
    <Page>
      <Section
        title={t('stock')}
        aside={
          <div className="row wrap">
            <Button icon={FileUp} onClick={() => setOpen('import')}>
              {t('import')}
            </Button>
            <Button variant="primary" icon={Plus} onClick={() => setOpen('generate')}>
              {t('generate')}
            </Button>
          </div>
        }
      >
        <Loaded query={counts}>{(reply) => <Stock {...reply} />}</Loaded>
      </Section>
      <Tabs
        label={t('kits')}
        tabs={KIT_STATUSES.map((value) => ({ value, label: t(`status.${value}`) }))}
        value={status}
        onChange={(next) => choose([], next)}
      >
        <div className="columns kit-filters">
          <SearchField label={t('search')} value={typed} onChange={setTyped} />
          <SelectField
            label={t('holder')}
            hideLabel
            placeholder={t('anyHolder')}
            options={holders}
            value={holder}
            onChange={setHolder}
          />
          <Button icon={ListChecks} disabled={status === 'void'} onClick={() => setOpen('pick')}>
            {t('chooseMany')}
          </Button>
        </div>
        <PagedList
          pages={pages}
          empty={<Empty icon={QrCode} title={t('noKits')} text={t('noKitsText')} />}
        >
          {(kit) => (
            <KitCard
              key={kit._id}
              kit={kit}
              chosen={chosen.includes(kit.code)}
              onChoose={(on) =>
                choose(on ? [...chosen, kit.code] : chosen.filter((code) => code !== kit.code))
              }
            />
          )}
        </PagedList>
      </Tabs>
      {open === 'generate' && <GenerateDialog {...batch} />}
      <Suspense>{open === 'import' && <ImportDialog {...batch} />}</Suspense>
      {open === 'pick' && <PickDialog filter={filter} onPicked={choose} onClose={close} />}
      {chosen.length > 0 && (
        <SelectionBar codes={chosen} unused={status === 'available'} onDone={() => choose([])} />
      )}
    </Page>
  );
}

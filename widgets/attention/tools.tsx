import { Suspense, useState, type ReactElement } from 'react';
import type { AttentionFilter, Choices } from '../../src/contract/results/attention';
import { onDemand, useAccess } from '../../src/runtime';
import { Button, IconButton } from '../../src/ui/button';
import { Download, Settings2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';

const ExportDialog = onDemand(() => import('./export/export-dialog'), 'ExportDialog');
const OldLimitDialog = onDemand(() => import('./old-limit-dialog'), 'OldLimitDialog');

export function Tools({
  filter,
  choices,
}: {
  filter: AttentionFilter;
  choices: Choices | undefined;
}): ReactElement {
  const t = useMessages(messages);
  const { account, can } = useAccess();
  const [open, setOpen] = useState<'export' | 'limit' | null>(null);
  const close = (): void => setOpen(null);
  const days =
    can('manageDistributor') && account?.distributionOrganizationId && choices?.oldAfterDays;
  return (
    <>
      <Button icon={Download} onClick={() => setOpen('export')}>
        {t('export')}
      </Button>
      {days ? (
        <IconButton icon={Settings2} label={t('oldLimit')} onClick={() => setOpen('limit')} />
      ) : null}
      <Suspense>
        {open === 'export' && <ExportDialog filter={filter} choices={choices} onClose={close} />}
        {open === 'limit' && days ? <OldLimitDialog days={days} onClose={close} /> : null}
      </Suspense>
    </>
  );
}

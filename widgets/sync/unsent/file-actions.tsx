import type { ReactElement } from 'react';
import type { DraftStore, Outbox } from '../../../src/client/persistence';
import { localDay } from '../../../src/domain/dates';
import { saveFile, useAccess, useAction } from '../../../src/runtime';
import { Button, FileButton } from '../../../src/ui/button';
import { FileDown, FileUp } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';
import { useStored } from '../use-stored';

const READING_MS = 8000;

const workFile = () => import('./work-file');

interface FileActionsProps {
  outbox: Outbox;
  drafts: DraftStore;
  hasItems: boolean;
}

/** A second copy of the outbox and the drafts, for a phone that may not last until there is signal. */
export function FileActions({ outbox, drafts, hasItems }: FileActionsProps): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const stores = { userId: useAccess().account?.userId ?? '', outbox, drafts };
  const draftKeys = useStored(drafts.keys);
  const hasWork = hasItems || Boolean(draftKeys.data?.length);

  const save = useAction(async () => {
    const file = await (await workFile()).writeWorkFile(stores);
    saveFile(file, `edafo-unsent-${localDay()}.zip`);
  });

  const load = useAction(async ([file = new Blob()]: Blob[]) => {
    const { loadWorkFile, FileLost } = await workFile();
    const outcome = await loadWorkFile(stores, file).catch((error: unknown) => {
      if (error instanceof FileLost) return 'fileLost' as const;
      throw error;
    });
    draftKeys.retry();
    if (typeof outcome === 'string') return notify('danger', t(outcome), READING_MS);
    const { damaged, skipped } = outcome;
    if (damaged > 0) notify('danger', t('damaged', { count: damaged }), READING_MS);
    if (skipped > 0) notify('warning', t('draftsSkipped', { count: skipped }), READING_MS);
    if (damaged + skipped === 0) notify('good', t('loaded'), READING_MS);
  });

  return (
    <Section title={t('file')}>
      <p className="muted small">{t('fileText')}</p>
      <div className="unsent-actions row wrap">
        <Button icon={FileDown} disabled={!hasWork} busy={save.busy} onClick={save.run}>
          {t('saveFile')}
        </Button>
        <FileButton icon={FileUp} accept=".zip,application/zip" busy={load.busy} onFiles={load.run}>
          {t('loadFile')}
        </FileButton>
      </div>
    </Section>
  );
}

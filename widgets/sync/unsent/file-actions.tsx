import type { ReactElement } from 'react';
import type { Outbox } from '../../../src/client/persistence';
import { localDay } from '../../../src/domain/dates';
import { reasonOf, saveFile, useAccess, useAction } from '../../../src/runtime';
import { Button, FileButton } from '../../../src/ui/button';
import { FileDown, FileUp } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Section } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

const READING_MS = 8000;

const format = () => import('../../../src/formats/unsent-work');

/** A second copy of the outbox, for a phone that may not last until there is signal. */
export function FileActions({
  outbox,
  hasItems,
}: {
  outbox: Outbox;
  hasItems: boolean;
}): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const userId = useAccess().account?.userId ?? '';

  const save = useAction(async () => {
    const work = { userId, items: await outbox.exportItems() };
    saveFile(
      await (await format()).writeUnsentWork(work, outbox.photo),
      `edafo-unsent-${localDay()}.zip`,
    );
  });

  async function importFrom(file: File | undefined): Promise<void> {
    const work = file && (await (await format()).readUnsentWork(file));
    if (!work) return notify('danger', t('notWork'), READING_MS);
    // The server knows a repeat by its user and key, so under another user it could be done twice.
    if (work.userId !== userId) return notify('danger', t('othersWork'), READING_MS);
    let damaged = 0;
    for (const item of work.items) {
      await outbox.importItem(item, work.photo).catch((error: unknown) => {
        if (reasonOf(error) !== 'invalid_input') throw error;
        damaged++;
      });
    }
    if (damaged > 0) notify('danger', t('damaged', { count: damaged }), READING_MS);
    else notify('good', t('loaded'), READING_MS);
  }

  const load = useAction(([file]: File[]) =>
    importFrom(file).catch(async (error: unknown) => {
      if (!(error instanceof (await format()).FileLost)) throw error;
      notify('danger', t('fileLost'), READING_MS);
    }),
  );

  return (
    <Section title={t('file')}>
      <p className="muted small">{t('fileText')}</p>
      <div className="unsent-actions row wrap">
        <Button icon={FileDown} disabled={!hasItems} busy={save.busy} onClick={save.run}>
          {t('saveFile')}
        </Button>
        <FileButton icon={FileUp} accept=".zip,application/zip" busy={load.busy} onFiles={load.run}>
          {t('loadFile')}
        </FileButton>
      </div>
    </Section>
  );
}

import { useState, type ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { discardRun, getRun } from '../../../src/contract/laboratory/runs';
import {
  ConfirmAction,
  LinkButton,
  saveFile,
  useAccess,
  useAction,
  useDownload,
  useNavigation,
  useSend,
} from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Download, ListChecks, Pencil, Trash2 } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { ImportButton } from '../import/import-button';
import { messages as labWords } from '../messages';
import { ReasonDialog } from '../reason-dialog';
import { EditDialog } from './edit-dialog';
import { messages } from './messages';

function LayoutButtons({ run: { size, wells, name } }: { run: Run }): ReactElement {
  const t = useMessages(messages);
  const save = useAction(async (extension: 'csv' | 'txt') => {
    const { layoutCsv, layoutForQuantStudio } = await import('../../../src/formats/plate-layout');
    const text = (extension === 'csv' ? layoutCsv : layoutForQuantStudio)(size ?? 96, wells);
    saveFile(new Blob([text]), `${name}.${extension}`);
  });
  return (
    <>
      <Button icon={Download} onClick={() => save.run('csv')}>
        {t('layoutCsv')}
      </Button>
      <Button icon={Download} onClick={() => save.run('txt')}>
        {t('layoutQuantStudio')}
      </Button>
    </>
  );
}

export function RunActions({ run }: { run: Run }): ReactElement {
  const t = useMessages(messages);
  const l = useMessages(labWords);
  const [send, { go }] = [useSend(), useNavigation()];
  const isManager = useAccess().can('manageLab');
  const [open, setOpen] = useState<'edit' | 'discard' | null>(null);
  const { _id: runId, importedAt, file } = run;
  const download = useDownload(
    file?.name ?? '',
    async () => (await send(getRun, { runId })).run.file?.url ?? null,
  );
  const discard = async (reason?: string): Promise<void> => {
    await send(discardRun, { runId, reason });
    go({ to: 'runs' }, { replace: true });
  };
  const dialog = { title: t('discard'), danger: true, onClose: () => setOpen(null) };
  const mayDiscard = !importedAt || (isManager && run.results.every(({ published }) => !published));

  return (
    <div className="row wrap">
      {importedAt ? (
        <LinkButton variant="primary" icon={ListChecks} intent={{ to: 'batch', runId }}>
          {l(isManager ? 'review' : 'reviewOnly')}
        </LinkButton>
      ) : (
        <>
          <ImportButton run={run} />
          <LayoutButtons run={run} />
        </>
      )}
      <Button icon={Pencil} onClick={() => setOpen('edit')}>
        {t('edit')}
      </Button>
      {file && (
        <Button icon={Download} busy={download.busy} onClick={() => download.run()}>
          {t('originalFile')}
        </Button>
      )}
      {mayDiscard && (
        <Button icon={Trash2} onClick={() => setOpen('discard')}>
          {t('discard')}
        </Button>
      )}
      {open === 'edit' && <EditDialog run={run} onClose={dialog.onClose} />}
      {open === 'discard' &&
        (importedAt ? (
          <ReasonDialog
            keptAs={['discard-reason', runId]}
            {...dialog}
            text={t('discardText')}
            onConfirm={discard}
          />
        ) : (
          <ConfirmAction {...dialog} action={discard}>
            {t('discardLayoutText')}
          </ConfirmAction>
        ))}
    </div>
  );
}

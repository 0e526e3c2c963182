import { useState, type ReactElement } from 'react';
import type { Packs } from '../../../src/client/persistence';
import { useAction, useReportFailure } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Progress } from '../../../src/ui/feedback';
import { CloudDownload } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { useNotify } from '../../../src/ui/toasts';
import { messages } from '../messages';

interface PrepareDayProps {
  /** The name of each client, by its id. */
  clients: ReadonlyMap<string, string>;
  packs: Packs;
  isReady: boolean;
  onChange: () => void;
}

/** Prepares every client of a day. One that fails does not keep the others off the device. */
export function PrepareDay({ clients, packs, isReady, onChange }: PrepareDayProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const notify = useNotify();
  const report = useReportFailure();
  const [progress, setProgress] = useState<{ label: string; percent: number } | null>(null);

  const prepare = useAction(async () => {
    const failures: { name: string; error: unknown }[] = [];
    for (const [index, [id, name]] of [...clients].entries()) {
      await packs
        .prepare(id, (stage, percent) =>
          setProgress({
            label: `${name}: ${t(`stage.${stage}`)}`,
            percent: Math.round((100 * index + percent) / clients.size),
          }),
        )
        .catch((error: unknown) => failures.push({ name, error }));
    }
    setProgress(null);
    onChange();
    const names = format.list(failures.map(({ name }) => name));
    if (failures[0]) report(failures[0].error, { lead: t('dayFailed', { names }) });
    else notify('good', t('dayPrepared'));
  });

  return (
    <>
      {progress && <Progress {...progress} showLabel />}
      <Button
        variant={isReady ? 'plain' : 'primary'}
        icon={CloudDownload}
        busy={prepare.busy}
        onClick={prepare.run}
      >
        {t(isReady ? 'update' : 'prepareDay')}
      </Button>
    </>
  );
}

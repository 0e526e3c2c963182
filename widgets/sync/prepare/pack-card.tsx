import { useState, type ReactElement } from 'react';
import type { Pack, Packs, PackStage } from '../../../src/client/persistence';
import { common } from '../../../src/i18n/common';
import { ConfirmAction, useAccess, useAction } from '../../../src/runtime';
import { Button, IconButton } from '../../../src/ui/button';
import { Badge, Notice, Progress } from '../../../src/ui/feedback';
import { CircleCheck, Clock, CloudDownload, RefreshCw, Trash2 } from '../../../src/ui/icons';
import { useFormat, useLanguage, useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { useNotify } from '../../../src/ui/toasts';
import { ageIn, sizeIn } from '../format';
import { messages } from '../messages';

interface PackCardProps {
  client: { id: string; name: string };
  pack: Pack | undefined;
  packs: Packs;
  onChange: () => void;
}

/** By then colleagues may well have used some of its kits. */
const OLD_MS = 3 * 86_400_000;

export const isOldPack = (pack: Pack): boolean => Date.now() - Date.parse(pack.preparedAt) > OLD_MS;

function PackFacts({ pack }: { pack: Pack }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const language = useLanguage();
  const takesSamples = useAccess().can('fieldWork');
  return (
    <>
      <Facts
        facts={[
          [
            t('preparedAt'),
            <time dateTime={pack.preparedAt}>{ageIn(language, pack.preparedAt)}</time>,
          ],
          [t('size'), sizeIn(language, pack.bytes)],
          [t('areas'), format.number(pack.areas)],
          [t('kits'), takesSamples && format.number(pack.kits)],
        ]}
      />
      <p className="muted small">{t(`imagery.${pack.imagery}`)}</p>
      {takesSamples && pack.kits === 0 && <Notice tone="warning">{t('noKits')}</Notice>}
    </>
  );
}

export function PackCard({ client, pack, packs, onChange }: PackCardProps): ReactElement {
  const t = useMessages(messages);
  const c = useMessages(common);
  const notify = useNotify();
  const [progress, setProgress] = useState<{ stage: PackStage; percent: number } | null>(null);
  const [asking, setAsking] = useState(false);
  const { id, name } = client;
  const isOld = pack !== undefined && isOldPack(pack);

  const prepare = useAction(async () => {
    await packs
      .prepare(id, (stage, percent) => setProgress({ stage, percent: Math.round(percent) }))
      .finally(() => {
        setProgress(null);
        // After a failure too, because a client that was taken away has lost its copy.
        onChange();
      });
    notify('good', t('prepared', { name }));
  });

  return (
    <li className="card stack">
      <div className="row apart">
        <h2 className="grow">{name}</h2>
        {pack ? (
          <Badge tone={isOld ? 'warning' : 'good'} icon={isOld ? Clock : CircleCheck}>
            {t(isOld ? 'old' : 'ready')}
          </Badge>
        ) : (
          <Badge>{t('notPrepared')}</Badge>
        )}
      </div>
      {pack && <PackFacts pack={pack} />}
      {progress && (
        <Progress percent={progress.percent} label={t(`stage.${progress.stage}`)} showLabel />
      )}
      <div className="row apart">
        <Button
          variant={pack && !isOld ? 'plain' : 'primary'}
          icon={pack ? RefreshCw : CloudDownload}
          busy={prepare.busy}
          onClick={prepare.run}
        >
          {t(pack ? 'update' : 'prepare')}
        </Button>
        {pack && (
          <IconButton
            icon={Trash2}
            label={c('remove', { name })}
            disabled={prepare.busy}
            onClick={() => setAsking(true)}
          />
        )}
      </div>
      {asking && (
        <ConfirmAction
          title={c('remove', { name })}
          action={() => packs.remove(id).then(onChange)}
          onClose={() => setAsking(false)}
        >
          {t('removeText')}
        </ConfirmAction>
      )}
    </li>
  );
}

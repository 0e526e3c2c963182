import { useState, type ReactElement } from 'react';
import { listEmbedKeys, type EmbedKey } from '../../src/contract/partners/embed-access';
import { asNowListed } from '../../src/domain/records';
import { Loaded, useQuery } from '../../src/runtime';
import type { PublicWidget } from '../../src/runtime/element/widget';
import { Button } from '../../src/ui/button';
import { KeyRound, Plus } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { ActionBar, Page } from '../../src/ui/layout';
import { Empty } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { KeyCard } from './key-card';
import { KeyDialog } from './key-dialog';
import { messages } from './messages';
import { SecretDialog } from './secret-dialog';
import css from './styles.css?inline';
import { TryOut } from './try-out';

interface EmbeddingProps {
  widgets: readonly PublicWidget[];
  /** The address at which partners reach this installation. */
  origin: string;
}

/** API keys and their sites, with a preview of each element and the code that embeds it. */
export function Embedding({ widgets, origin }: EmbeddingProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const [editing, setEditing] = useState<{ key?: EmbedKey } | null>(null);
  const [secret, setSecret] = useState<string | null>(null);
  const query = useQuery(listEmbedKeys, {});

  function content(keys: EmbedKey[]): ReactElement {
    if (keys.length === 0) return <Empty icon={KeyRound} title={t('noKeys')} text={t('intro')} />;
    const usable = keys.filter(({ isOwn, revokedAt }) => isOwn && !revokedAt);
    return (
      <>
        <p className="muted">
          {t('intro')}{' '}
          <a href={`${origin}/api/reference`} target="_blank" rel="noreferrer">
            {t('reference')}
          </a>
        </p>
        <ul className="card-grid">
          {keys.map((key) => (
            <KeyCard key={key._id} embedKey={key} onEdit={() => setEditing({ key })} />
          ))}
        </ul>
        {usable.length > 0 && <TryOut keys={usable} widgets={widgets} origin={origin} />}
      </>
    );
  }

  return (
    <Page>
      <Loaded query={query}>{({ keys }) => content(keys)}</Loaded>
      {editing && (
        <KeyDialog
          embedKey={asNowListed(editing.key, query.data?.keys)}
          onSecret={setSecret}
          onClose={() => setEditing(null)}
        />
      )}
      {secret && (
        <SecretDialog
          words={{
            title: t('keyMade'),
            label: t('apiKey'),
            warning: t('shownOnce'),
            done: t('stored'),
          }}
          secret={secret}
          onClose={() => setSecret(null)}
        />
      )}
      <ActionBar>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('newKey')}
        </Button>
      </ActionBar>
    </Page>
  );
}

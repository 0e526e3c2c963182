import type { ReactElement } from 'react';
import { failures } from '../../src/i18n/failures';
import { useAccess, useOutbox, useRuntime } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { Failed } from '../../src/ui/states';
import { useStyles } from '../../src/ui/styles';
import { Tabs } from '../../src/ui/tabs';
import { messages } from './messages';
import { MyAreas } from './my-areas';
import { Preparation, type Named } from './prepare/preparation';
import css from './styles.css?inline';
import { UnsentList } from './unsent/unsent-list';

export type FieldSection = 'prepare' | 'my-areas' | 'unsent';

interface FieldWorkProps {
  section: FieldSection;
  /** The client being worked on, which is offered first. */
  client: Named | null;
}

/** A day in the field from end to end: what to take along, where to go, and what is still to be sent. */
export function FieldWork({ section, client }: FieldWorkProps): ReactElement {
  useStyles(css);
  const t = useMessages(messages);
  const failure = useMessages(failures);
  const { connection, navigation } = useRuntime();
  const { outbox, packs, drafts } = connection;
  const isStaff = useAccess().can('viewClients');
  const count = useOutbox(({ items }) => items?.length);
  if (!outbox || !packs || !drafts) return <Failed cause={failure('storage_failed')} />;

  const tabs = (['prepare', 'my-areas', 'unsent'] as const)
    .filter((value) => value !== 'my-areas' || isStaff || value === section)
    .map((value) => ({ value, label: t(`tab.${value}`), count: value === 'unsent' ? count : 0 }));
  return (
    <Page width="narrow">
      <Tabs
        label={t('sections')}
        tabs={tabs}
        value={section}
        onChange={(to) => navigation.go({ to }, { replace: true })}
      >
        {section === 'prepare' && <Preparation packs={packs} current={client} />}
        {section === 'my-areas' && <MyAreas packs={packs} />}
        {section === 'unsent' && <UnsentList outbox={outbox} drafts={drafts} />}
      </Tabs>
    </Page>
  );
}

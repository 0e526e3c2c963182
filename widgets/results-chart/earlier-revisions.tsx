import { Suspense, useState, type ReactElement } from 'react';
import type { ReplacedRevision } from '../../src/contract/results/results';
import { resultWords } from '../../src/i18n/results';
import { onDemand } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { messages } from './messages';

const RevisionDialog = onDemand(() => import('./revision-dialog'), 'RevisionDialog');

interface EarlierRevisionsProps {
  folio: string;
  revisions: readonly ReplacedRevision[];
}

/** What corrections have replaced. Each opens as it stood, with its own PDF. */
export function EarlierRevisions({ folio, revisions }: EarlierRevisionsProps): ReactElement {
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const format = useFormat();
  const [opened, setOpened] = useState<ReplacedRevision | null>(null);
  const titleOf = ({ stage, revision }: ReplacedRevision): string =>
    t('revisionOf', { stage: r(`stage.${stage}`), revision });
  return (
    <Section title={t('earlier')}>
      <ul className="divided">
        {revisions.map((old) => (
          <li key={titleOf(old)} className="row roomy">
            <div className="grow">
              <strong>{titleOf(old)}</strong>
              <p className="muted small">
                {format.dateTime(old.publishedAt)} – {format.dateTime(old.asOf)}
              </p>
            </div>
            <Button onClick={() => setOpened(old)}>{t('open')}</Button>
          </li>
        ))}
      </ul>
      <Suspense fallback={null}>
        {opened && (
          <RevisionDialog
            title={titleOf(opened)}
            folio={folio}
            old={opened}
            onClose={() => setOpened(null)}
          />
        )}
      </Suspense>
    </Section>
  );
}

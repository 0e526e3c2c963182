import { useState, type ReactElement } from 'react';
import { getResults, type ReplacedRevision } from '../../src/contract/results';
import { resultWords } from '../../src/i18n/results';
import { Loaded, useQuery } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Dialog } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { useFormat, useMessages } from '../../src/ui/language';
import { Section } from '../../src/ui/layout';
import { PdfButton } from './downloads';
import { messages } from './messages';
import { StageResult } from './sample-result';

function OldResult({ folio, old }: { folio: string; old: ReplacedRevision }): ReactElement {
  const r = useMessages(resultWords);
  const { asOf, sample, stage, reason } = old;
  return (
    <>
      <Notice tone="warning">{r('replaced', { reason })}</Notice>
      <PdfButton folio={folio} asOf={asOf} />
      <Loaded query={useQuery(getResults, { folio, asOf })}>
        {(results) => <StageResult results={results} sampleId={sample} stage={stage} />}
      </Loaded>
    </>
  );
}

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
      {opened && (
        <Dialog wide title={titleOf(opened)} onClose={() => setOpened(null)}>
          <OldResult folio={folio} old={opened} />
        </Dialog>
      )}
    </Section>
  );
}

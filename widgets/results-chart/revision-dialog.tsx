import type { ReactElement } from 'react';
import { getResults, type ReplacedRevision } from '../../src/contract/results/results';
import { resultWords } from '../../src/i18n/results';
import { Loaded, useQuery } from '../../src/runtime';
import { Dialog } from '../../src/ui/dialog';
import { Notice } from '../../src/ui/feedback';
import { useMessages } from '../../src/ui/language';
import { PdfButton } from './downloads';
import { StageResult } from './sample-result';

interface RevisionDialogProps {
  title: string;
  folio: string;
  old: ReplacedRevision;
  onClose: () => void;
}

/** A result as it stood before a correction replaced it. */
export function RevisionDialog({ title, folio, old, onClose }: RevisionDialogProps): ReactElement {
  const r = useMessages(resultWords);
  const { asOf, sample, stage, reason } = old;
  const query = useQuery(getResults, { folio, asOf });
  return (
    <Dialog wide title={title} onClose={onClose}>
      <Notice tone="warning">{r('replaced', { reason })}</Notice>
      <PdfButton folio={folio} asOf={asOf} />
      <Loaded query={query}>
        {(results) => <StageResult results={results} sampleId={sample} stage={stage} isReplaced />}
      </Loaded>
    </Dialog>
  );
}

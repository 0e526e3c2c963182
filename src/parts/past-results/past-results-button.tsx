import { Suspense, useState, type ReactElement } from 'react';
import { resultWords } from '../../i18n/results';
import { onDemand, useAccess } from '../../runtime';
import { Button } from '../../ui/button';
import { FileUp } from '../../ui/icons';
import { useMessages } from '../../ui/language';

const PastResultsDialog = onDemand(() => import('./past-results-dialog'), 'PastResultsDialog');

/** The calls are not open to an embed. */
export function useMayImport(): boolean {
  const { can, account } = useAccess();
  return can('fieldWork') && !account?.embed;
}

export function PastResultsButton({ clientId }: { clientId: string }): ReactElement | null {
  const r = useMessages(resultWords);
  const [open, setOpen] = useState(false);
  if (!useMayImport()) return null;
  return (
    <>
      <Button icon={FileUp} onClick={() => setOpen(true)}>
        {r('importPast')}
      </Button>
      <Suspense fallback={null}>
        {open && <PastResultsDialog clientId={clientId} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

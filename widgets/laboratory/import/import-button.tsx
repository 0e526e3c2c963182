import { Suspense, useState, type ReactElement } from 'react';
import { onDemand } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { FileUp } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import type { ImportDialogProps } from './import-dialog';

const ImportDialog = onDemand(() => import('./import-dialog'), 'ImportDialog');

export function ImportButton({ run }: Pick<ImportDialogProps, 'run'>): ReactElement {
  const t = useMessages(messages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileUp} variant={run && 'primary'} onClick={() => setOpen(true)}>
        {t('import')}
      </Button>
      <Suspense>{isOpen && <ImportDialog run={run} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

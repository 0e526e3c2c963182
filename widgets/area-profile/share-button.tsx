import { Suspense, useState, type ReactElement } from 'react';
import { onDemand, useAccess } from '../../src/runtime';
import { IconButton } from '../../src/ui/button';
import { Share2 } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { BarActions } from '../../src/ui/layout';
import { messages } from './messages';

const ShareDialog = onDemand(() => import('./share-dialog'), 'ShareDialog');

export function ShareButton({ areaId }: { areaId: string }): ReactElement | null {
  const t = useMessages(messages);
  const [open, setOpen] = useState(false);
  if (!useAccess().can('shareAreas')) return null;
  return (
    <>
      <BarActions>
        <IconButton icon={Share2} label={t('share')} onClick={() => setOpen(true)} />
      </BarActions>
      <Suspense fallback={null}>
        {open && <ShareDialog areaId={areaId} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

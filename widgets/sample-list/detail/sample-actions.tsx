import { useState, type ReactElement } from 'react';
import type { Sample } from '../../../src/contract/sampling/sample';
import { canChangeType, canMove } from '../../../src/domain/sample-progress';
import { sampleWords } from '../../../src/i18n/samples';
import { vocabulary } from '../../../src/i18n/vocabulary';
import { useAccess } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog } from '../../../src/ui/dialog';
import { Ban, Info, Pencil, Truck } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { messages } from '../messages';
import { NextStep } from '../next-step';
import { KitTypeDialog } from '../shipments/kit-type-dialog';
import { PackingListButton } from '../shipments/packing-list-button';
import { useMayShip } from '../shipments/use-may-ship';
import { CancelDialog } from './cancel-dialog';
import { PointsButton } from './points-button';
import { UpdateDialog } from './update-dialog';

function NotesDialog({ sample, onClose }: { sample: Sample; onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const s = useMessages(sampleWords);
  const word = useMessages(vocabulary);
  const { phenologicalStage: stage, notes } = sample;
  return (
    <Dialog title={t('notes')} onClose={onClose}>
      <Facts facts={[[s('stage'), stage && word(`stage.${stage}`)]]} />
      <p className={notes ? 'prose' : 'muted'}>{notes || t('noNotes')}</p>
    </Dialog>
  );
}

export function SampleActions({ sample }: { sample: Sample }): ReactElement {
  const t = useMessages(messages);
  const mayChange = useAccess().can('fieldWork');
  const mayShip = useMayShip();
  const [open, setOpen] = useState<'notes' | 'update' | 'send' | 'cancel' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className="row wrap sample-actions">
      <NextStep sample={sample} direct />
      {mayShip && canMove(sample, 'SENT') && (
        <Button variant="primary" icon={Truck} onClick={() => setOpen('send')}>
          {t('choose')}
        </Button>
      )}
      {sample.shipmentId && <PackingListButton id={sample.shipmentId} />}
      <Button icon={Info} onClick={() => setOpen('notes')}>
        {t('notes')}
      </Button>
      {sample.subSamples.length > 0 && <PointsButton sample={sample} />}
      {mayChange && canChangeType(sample.status) && (
        <Button icon={Pencil} onClick={() => setOpen('update')}>
          {t('update')}
        </Button>
      )}
      {mayChange && canMove(sample, 'CANCELLED') && (
        <Button icon={Ban} onClick={() => setOpen('cancel')}>
          {t('cancelSample')}
        </Button>
      )}
      {open === 'notes' && <NotesDialog sample={sample} onClose={close} />}
      {open === 'update' && <UpdateDialog sample={sample} onClose={close} />}
      {open === 'send' && <KitTypeDialog count={1} sampleIds={[sample._id]} onClose={close} />}
      {open === 'cancel' && <CancelDialog sample={sample} onClose={close} />}
    </div>
  );
}

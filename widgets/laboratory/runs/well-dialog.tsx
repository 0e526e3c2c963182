import { useState, type ReactElement } from 'react';
import type { Run } from '../../../src/contract/laboratory/run';
import { leaveOutWells } from '../../../src/contract/laboratory/runs';
import type { Well } from '../../../src/domain/runs/wells';
import { Form, useAccess, useKeptForm, useSend } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Dialog, DialogActions } from '../../../src/ui/dialog';
import { CheckField, TextField } from '../../../src/ui/fields';
import { useFormat, useMessages } from '../../../src/ui/language';
import { Facts } from '../../../src/ui/layout';
import { messages as labWords } from '../messages';
import { messages } from './messages';

interface WellDialogProps {
  run: Run;
  well: Well;
  /** Its sample's. */
  name: string;
  onClose: () => void;
}

function LeaveOut({ run, well, onClose }: WellDialogProps): ReactElement {
  const t = useMessages(messages);
  const l = useMessages(labWords);
  const send = useSend();
  const [isWhole, setWhole] = useState(false);
  const restore = well.leftOut !== null;
  const inPosition = run.wells.filter(({ position }) => position === well.position);
  const wells = (isWhole ? inPosition : [well]).map(({ position, target }) => ({
    position,
    target,
  }));
  const form = useKeptForm({
    keptAs: [restore ? 'well-back' : 'well-out', `${run._id}.${well.position}.${well.target}`],
    initial: { reason: '' },
    struct: leaveOutWells.request,
    guarded: false,
    toInput: ({ reason }) => ({ runId: run._id, revision: run.revision, wells, reason, restore }),
    onSubmit: (input) => send(leaveOutWells, input).then(onClose),
  });
  return (
    <Form form={form}>
      <TextField {...form.field('reason')} label={l('reason')} />
      {inPosition.length > 1 && (
        <CheckField label={t('wholeWell')} value={isWhole} onChange={setWhole} />
      )}
      <DialogActions>
        <Button type="submit" variant="primary" busy={form.busy}>
          {t(restore ? 'restore' : 'leaveOut')}
        </Button>
      </DialogActions>
    </Form>
  );
}

export function WellDialog(props: WellDialogProps): ReactElement {
  const { run, well, name, onClose } = props;
  const t = useMessages(messages);
  const format = useFormat();
  const mayLeaveOut = useAccess().can('manageLab') && run.importedAt;
  const { position, kind, target, cq, quantity, leftOut } = well;
  return (
    <Dialog title={t('well', { position })} onClose={onClose}>
      <Facts
        facts={[
          [t(`kind.${kind}`), name || '—'],
          [t('target'), target],
          ['Cq', run.importedAt && (cq === null ? t('noCq') : format.number(cq))],
          [t('perReaction'), quantity && format.number(quantity)],
          [t('leftOut'), leftOut === '' ? t('omitted') : leftOut],
        ]}
      />
      {mayLeaveOut && <LeaveOut {...props} />}
    </Dialog>
  );
}

import { useState, type ReactElement } from 'react';
import { tickDose, untickDose } from '../../src/contract/advice/dose-ticks';
import type { InputOf } from '../../src/contract/toolkit';
import { localDay, type CalendarDate } from '../../src/domain/dates';
import {
  ConfirmAction,
  FormDialog,
  useAccess,
  useKeptForm,
  useSaveRecord,
} from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Badge } from '../../src/ui/feedback';
import { DateField } from '../../src/ui/fields';
import { Check } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

interface DoseTickProps {
  dose: InputOf<typeof untickDose>;
  /** Names the dose among the schedule's others. */
  title: string;
  appliedOn: CalendarDate | null;
}

function TickDialog({
  dose,
  title,
  onClose,
}: Omit<DoseTickProps, 'appliedOn'> & { onClose: () => void }): ReactElement {
  const t = useMessages(messages);
  const save = useSaveRecord('proposal', dose.profitId);
  const form = useKeptForm({
    keptAs: ['dose-date', Object.values(dose).join()],
    initial: { date: localDay() },
    struct: tickDose.request,
    toInput: (values) => ({ ...values, ...dose }),
    onSubmit: (input) => save(tickDose, input).then(onClose),
  });
  return (
    <FormDialog title={t('tick')} form={form} onClose={onClose}>
      <p>{title}</p>
      <DateField {...form.field('date')} label={t('tickDate')} max={localDay()} />
    </FormDialog>
  );
}

/** Whether a dose of an accepted version has been applied, and the way to say so or take it back. */
export function DoseTick({ dose, title, appliedOn }: DoseTickProps): ReactElement | null {
  const t = useMessages(messages);
  const format = useFormat();
  const save = useSaveRecord('proposal', dose.profitId);
  const [open, setOpen] = useState<'tick' | 'untick' | null>(null);
  const close = (): void => setOpen(null);
  const done = appliedOn && t('appliedOn', { date: format.day(appliedOn) });
  if (!useAccess().can('manageProfits')) return done ? <Badge icon={Check}>{done}</Badge> : null;

  const untick = (): Promise<void> => save(untickDose, dose);
  return (
    <>
      <Button
        variant={done ? 'quiet' : 'plain'}
        icon={done ? Check : undefined}
        aria-label={`${done ?? t('tick')}: ${title}`}
        onClick={() => setOpen(done ? 'untick' : 'tick')}
      >
        {done ?? t('tick')}
      </Button>
      {open === 'tick' && <TickDialog {...{ dose, title }} onClose={close} />}
      {open === 'untick' && (
        <ConfirmAction danger title={t('untick')} action={untick} onClose={close}>
          {title}
        </ConfirmAction>
      )}
    </>
  );
}

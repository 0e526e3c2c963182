import type { ComponentProps, ReactElement } from 'react';
import { ConfirmDialog } from '../ui/dialog';
import { useAction, type Alert } from './use-action';

interface ConfirmActionProps extends Omit<
  ComponentProps<typeof ConfirmDialog>,
  'busy' | 'onConfirm' | 'confirmLabel'
> {
  confirmLabel?: string;
  alert?: Alert;
  action: () => Promise<unknown>;
}

/** Asks, then acts. The button repeats the title unless it has a label, and a failure is reported. */
export function ConfirmAction({
  action,
  alert,
  confirmLabel,
  ...dialog
}: ConfirmActionProps): ReactElement {
  const { run, busy } = useAction(() => action().finally(dialog.onClose), alert);
  return (
    <ConfirmDialog
      {...dialog}
      confirmLabel={confirmLabel ?? dialog.title}
      busy={busy}
      onConfirm={run}
    />
  );
}

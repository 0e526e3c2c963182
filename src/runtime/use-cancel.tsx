import { useState, type ReactElement } from 'react';
import { LeaveDialog } from './leave-dialog';
import type { FormState } from './use-form';

/** For a form that closes in place: `cancel` asks first, with `question`, if changes would be lost. */
export function useCancel(
  { hasUnsaved }: Pick<FormState<unknown>, 'hasUnsaved'>,
  onClose: () => void,
): { cancel: () => void; question: ReactElement | null } {
  const [asking, setAsking] = useState(false);
  return {
    cancel: () => (hasUnsaved ? setAsking(true) : onClose()),
    question: asking ? (
      <LeaveDialog onAnswer={(leave) => (leave ? onClose() : setAsking(false))} />
    ) : null,
  };
}

import type { ReactElement } from 'react';
import { useSnapshot } from 'valtio';
import { LeaveDialog } from '../../src/runtime/leave-dialog';
import { useHost } from '../context';

export function LeaveQuestion(): ReactElement | null {
  const { router } = useHost();
  return useSnapshot(router.state).leave ? <LeaveDialog onAnswer={router.answer} /> : null;
}

import { Suspense, type ReactElement } from 'react';
import { onDemand } from '../on-demand';

const LeaveDialog = onDemand(() => import('../leave-dialog'), 'LeaveDialog');

/** Asks about unsaved changes for as long as there is an `answer` to call. */
export function LeaveQuestion(props: { answer: ((leave: boolean) => void) | null }): ReactElement {
  const { answer } = props;
  return <Suspense fallback={null}>{answer && <LeaveDialog onAnswer={answer} />}</Suspense>;
}

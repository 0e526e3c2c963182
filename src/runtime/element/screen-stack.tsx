import { Suspense, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { ArrowLeft } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { Loading } from '../../ui/states';
import { onDemand } from '../on-demand';
import type { Step } from './trail';
import type { Wayfinding } from './use-trail';

const LeaveDialog = onDemand(
  () => import('../leave-dialog'),
  (module) => module.LeaveDialog,
);

interface ScreenStackProps extends Omit<Wayfinding, 'navigation'> {
  children: (step: Step) => ReactNode;
}

/** Screens underneath stay mounted, so that going back finds a list as it was left. */
export function ScreenStack({ trail, goBack, answer, children }: ScreenStackProps): ReactElement {
  const c = useMessages(common);
  const frame = useRef<HTMLDivElement>(null);
  const depth = trail.length;
  const lastDepth = useRef(depth);

  // The control that was pressed is gone, and would take the focus out of the element with it.
  useEffect(() => {
    if (depth !== lastDepth.current) frame.current?.focus();
    lastDepth.current = depth;
  }, [depth]);

  return (
    <div ref={frame} className="screens" tabIndex={-1}>
      {depth > 1 && (
        <div className="screens-bar" part="bar">
          <Button variant="quiet" icon={ArrowLeft} onClick={goBack}>
            {c('back')}
          </Button>
        </div>
      )}
      {trail.map((step, index) => (
        <div key={step.key} className="screen" hidden={index < depth - 1}>
          <Suspense fallback={<Loading />}>{children(step)}</Suspense>
        </div>
      ))}
      <Suspense fallback={null}>{answer && <LeaveDialog onAnswer={answer} />}</Suspense>
    </div>
  );
}

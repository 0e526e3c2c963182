import { Suspense, useRef, type ReactElement, type ReactNode } from 'react';
import { common } from '../../i18n/common';
import { Button } from '../../ui/button';
import { ArrowLeft } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { Loading } from '../../ui/states';
import { LeaveQuestion } from './leave-question';
import type { Step } from './trail';
import { useOverflows } from './use-overflows';
import { usePlaces } from './use-places';
import type { Wayfinding } from './use-trail';

interface ScreenStackProps extends Omit<Wayfinding, 'navigation'> {
  children: (step: Step) => ReactNode;
}

function Screen({ hidden, children }: { hidden: boolean; children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useOverflows(box);
  return (
    <div ref={box} className="screen" hidden={hidden}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </div>
  );
}

/** Screens underneath stay mounted, so that going back finds a list as it was left. */
export function ScreenStack({ trail, goBack, answer, children }: ScreenStackProps): ReactElement {
  const c = useMessages(common);
  const frame = useRef<HTMLDivElement>(null);
  const depth = trail.length;
  const notePress = usePlaces(frame, depth);

  return (
    <div ref={frame} className="screens" tabIndex={-1} onClickCapture={notePress}>
      {depth > 1 && (
        <div className="screens-bar" part="bar">
          <Button variant="quiet" icon={ArrowLeft} onClick={goBack}>
            {c('back')}
          </Button>
        </div>
      )}
      {trail.map((step, index) => (
        <Screen key={step.key} hidden={index < depth - 1}>
          {children(step)}
        </Screen>
      ))}
      <LeaveQuestion answer={answer} />
    </div>
  );
}

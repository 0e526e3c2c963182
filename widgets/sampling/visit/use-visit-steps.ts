import { useState } from 'react';
import type * as calls from '../../../src/contract/sampling/visits';
import type { InputOf } from '../../../src/contract/toolkit';
import { useSend } from '../../../src/runtime';

type StepCall = (typeof calls)['startVisit' | 'takeBag' | 'undoBag' | 'skipPart' | 'endVisit'];

export type Step = <C extends StepCall>(call: C, input: InputOf<C>) => Promise<void>;

interface VisitSteps {
  visit: calls.Visit | null;
  step: Step;
}

/** A step's reply stands until the visit has been read again, so that no scan meets a stale part. */
export function useVisitSteps(stored: calls.Visit | null): VisitSteps {
  const send = useSend();
  const [answer, setAnswer] = useState<Record<'visit' | 'over', calls.Visit | null>>();
  return {
    visit: answer?.over === stored ? answer.visit : stored,
    async step(call, input) {
      const { visited } = (await send(call, input)) as { visited?: calls.VisitedArea };
      if (visited) setAnswer({ visit: visited.visit, over: stored });
    },
  };
}

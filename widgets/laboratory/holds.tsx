/** A run's flags on readings, with what a manager can do about them. */
import { useState, type ReactElement } from 'react';
import type { Hold } from '../../src/contract/laboratory/run';
import { decideReadings } from '../../src/contract/laboratory/runs';
import { groupBy } from '../../src/domain/group';
import { isHeld } from '../../src/domain/runs/flags';
import { runWords } from '../../src/i18n/runs';
import { Link, useAccess, useAction, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Notice } from '../../src/ui/feedback';
import { Check, Repeat } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { messages } from './messages';
import { ReasonDialog } from './reason-dialog';

interface HeldReading extends Hold {
  sampleId: string;
  /** The sample's. Left out where there is only one. */
  name?: string;
}

const MAX_NAMED = 6;

/** The flags in words, or the decision that has been made on them. */
export function useHoldText(): (hold: Pick<Hold, 'flags' | 'decision'>) => string {
  const t = useMessages(messages);
  const words = useMessages(runWords);
  return ({ flags, decision }) =>
    [...flags.map((flag) => words(flag)), decision && t(`decision.${decision}`)]
      .filter(Boolean)
      .join(' · ');
}

interface DecisionProps {
  hold: Hold;
  sampleIds: string[];
  /** The run's, where it is on screen. */
  revision?: number;
}

export function Decisions({ hold, sampleIds, revision }: DecisionProps): ReactElement | null {
  const t = useMessages(messages);
  const send = useSend();
  const [accepting, setAccepting] = useState(false);
  const { runId, test, decision } = hold;
  const about = { runId, revision, test, sampleIds };
  const retest = useAction(() => send(decideReadings, { ...about, decision: 'retest' }));
  const count = sampleIds.length;
  if (!useAccess().can('manageLab')) return null;
  return (
    <div className="row wrap">
      {decision !== 'retest' && (
        <Button icon={Repeat} busy={retest.busy} onClick={() => retest.run()}>
          {t('retest', { count })}
        </Button>
      )}
      {isHeld(hold) && (
        <Button icon={Check} onClick={() => setAccepting(true)}>
          {t('accept', { count })}
        </Button>
      )}
      {accepting && (
        <ReasonDialog
          keptAs={['accept-reason', [runId, test, ...sampleIds].join()]}
          title={t('accept', { count })}
          text={t('acceptText', { test })}
          onConfirm={(reason) => send(decideReadings, { ...about, decision: 'accepted', reason })}
          onClose={() => setAccepting(false)}
        />
      )}
    </div>
  );
}

interface HoldsProps {
  readings: readonly HeldReading[];
  /** Set on the run's own screen. */
  revision?: number;
}

/** One notice for all the readings of a run that are in the same case. */
export function Holds({ readings, revision }: HoldsProps): ReactElement {
  const t = useMessages(messages);
  const textOf = useHoldText();
  const cases = groupBy(readings, ({ runId, test, flags, decision, reason }) =>
    JSON.stringify([runId, test, flags, decision, reason]),
  );
  return (
    <>
      {Array.from(cases, ([key, own]) => {
        const [hold] = own;
        if (!hold) return null;
        const names = own.flatMap(({ name }) => name ?? []);
        const named =
          names.length > MAX_NAMED ? t('sampleCount', { count: names.length }) : names.join(', ');
        return (
          <Notice key={key} tone={hold.decision ? 'info' : 'danger'}>
            <div className="row apart wrap">
              <div className="grow ample">
                <strong>
                  <em>{hold.test}</em>: {textOf(hold)}
                </strong>
                <p className="small">
                  {[named, hold.reason, !hold.decision && t('heldText')]
                    .filter(Boolean)
                    .join(' · ')}{' '}
                  {revision === undefined && (
                    <Link intent={{ to: 'run', runId: hold.runId }}>
                      {t('inRun', { run: hold.run })}
                    </Link>
                  )}
                </p>
              </div>
              <Decisions {...{ hold, revision }} sampleIds={own.map(({ sampleId }) => sampleId)} />
            </div>
          </Notice>
        );
      })}
    </>
  );
}

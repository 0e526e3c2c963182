import type { ReactElement } from 'react';
import { endVisit, type Visit } from '../../../src/contract/sampling/visits';
import { hasLapsed } from '../../../src/domain/visits';
import { LinkButton, useAccess, useAction, useOutbox } from '../../../src/runtime';
import { Button } from '../../../src/ui/button';
import { Truck } from '../../../src/ui/icons';
import { useFormat, useMessages } from '../../../src/ui/language';
import { messages } from './messages';
import { standingSkips } from './standing-skips';
import type { Step } from './use-visit-steps';

interface LastVisitProps {
  areaId: string;
  visit: Visit;
  step: Step;
  openedAt: string;
}

export function LastVisit({ areaId, visit, step, openedAt }: LastVisitProps): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const isUnsent = useOutbox(({ marks }) => marks.has(areaId));
  const mayShip = !useAccess().holds('sampling_hide_guide');
  const { _id: visitId, bags, startDate } = visit;
  const waiting = bags.filter(({ status }) => status === 'VALIDATED').length;
  const reopen = useAction(() => step(endVisit, { areaId, visitId, isOver: false }));

  return (
    <section className="card stack tight" aria-label={t('lastVisit')}>
      <h3>{t('visitOf', { date: format.date(startDate) })}</h3>
      <p>
        {t('bags', { count: bags.length })}
        {isUnsent && ` · ${t('onThisPhone')}`}
      </p>
      {standingSkips(visit).map(({ part, reason }) => (
        <p key={part} className="muted small prose">
          {t('skippedBecause', { part, reason })}
        </p>
      ))}
      <div className="row wrap">
        {waiting > 0 && mayShip && !isUnsent && (
          <LinkButton icon={Truck} intent={{ to: 'shipment', sampleIds: [visitId], kitType: '' }}>
            {t('sendBags', { count: waiting })}
          </LinkButton>
        )}
        {!hasLapsed(visit, openedAt) && (
          <Button variant="quiet" busy={reopen.busy} onClick={reopen.run}>
            {t('reopen')}
          </Button>
        )}
      </div>
    </section>
  );
}

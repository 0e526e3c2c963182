import { Suspense, type ReactElement } from 'react';
import { getFollowUp, type FollowUp } from '../../contract/advice/follow-up';
import type { Advice } from '../../contract/results/advice';
import { resultWords } from '../../i18n/results';
import { Link, onDemand, useAccess, useQuery } from '../../runtime';
import { ClipboardList } from '../../ui/icons';
import { useMessages } from '../../ui/language';
import { Section } from '../../ui/layout';
import { useStyles } from '../../ui/styles';
import { AdviceNote } from './advice-note';
import css from './advice.css?inline';
import { GrowerActions } from './grower-actions';
import { messages } from './messages';
import type { AdviceSubject } from './subject';

const OpenRequests = onDemand(() => import('./open-requests'), 'OpenRequests');
const loadStaff = () => import('./staff-actions');
const StaffActions = onDemand(loadStaff, 'StaffActions');
const AdviceMenu = onDemand(loadStaff, 'AdviceMenu');

function Treatment({ _id, name, status }: NonNullable<FollowUp['treatment']>): ReactElement {
  const t = useMessages(messages);
  return (
    <div className="advice-treatment row roomy">
      <ClipboardList />
      <div className="grow">
        <p className="small">
          {t(status === 'ACCEPTED' ? 'underWay' : status === 'NEW' ? 'drafted' : 'proposed')}
        </p>
        <Link className="card-link" intent={{ to: 'protocol', protocolId: _id }}>
          {name}
        </Link>
      </div>
    </div>
  );
}

interface NextStepsProps {
  subject: AdviceSubject;
  advice: readonly Advice[];
}

/** What follows a verdict: the advice, the treatment under way, and what the reader can do. */
export function NextSteps({ subject, advice }: NextStepsProps): ReactElement | null {
  useStyles(css);
  const t = useMessages(messages);
  const r = useMessages(resultWords);
  const { account, can } = useAccess();
  const { sampleId, areaId } = subject;
  const about = sampleId ? { sampleId } : { areaId };
  const seesFollowUp = can('viewResults') && !account?.embed?.isPublicLink;
  const followUp = useQuery(getFollowUp, seesFollowUp ? about : null).data;
  const { treatment, advisor, requests = [] } = followUp ?? {};
  const isAdvisor = can('writeAdvice');
  if (advice.length === 0 && !treatment && !advisor && !isAdvisor && !can('askAdvisor'))
    return null;

  return (
    <Section title={advice.length > 0 ? r('advice') : t('nextStep')}>
      {advice.map((one) => (
        <AdviceNote key={one._id} advice={one}>
          <Suspense>{isAdvisor && <AdviceMenu subject={subject} advice={one} />}</Suspense>
        </AdviceNote>
      ))}
      {advice.length === 0 && !treatment && <p className="muted">{t('noAdvice')}</p>}
      {treatment && <Treatment {...treatment} />}
      <Suspense>{requests.length > 0 && <OpenRequests requests={requests} />}</Suspense>
      <div className="advice-actions">
        <Suspense>
          {isAdvisor && (
            <StaffActions subject={subject} isAdvised={advice.some((one) => !one.isOutdated)} />
          )}
        </Suspense>
        {!isAdvisor && followUp && <GrowerActions about={about} followUp={followUp} />}
      </div>
    </Section>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { Outcome } from '../../contract/advice/outcome';
import type { Application } from '../../domain/applications';
import { describeApplication } from '../../i18n/applied';
import { Badge } from '../../ui/feedback';
import { Section } from '../../ui/layout';
import { useWording } from './use-wording';

interface ApplicationListProps {
  outcome: Outcome;
  aside?: ReactNode;
  /** What can be done to one that was entered on this screen. */
  actionsFor?: (application: Application) => ReactNode;
}

/** Everything that was applied in a trial's zones, wherever it was entered. */
export function ApplicationList({
  outcome,
  aside,
  actionsFor,
}: ApplicationListProps): ReactElement {
  const { t, format, words } = useWording(outcome);
  return (
    <Section title={t('applications')} aside={aside}>
      {outcome.applications.length === 0 && <p className="muted">{t('noApplications')}</p>}
      <ul className="divided">
        {outcome.applications.map((application) => (
          <li key={application._id} className="row wrap">
            <div className="grow ample">
              <p className="row wrap">
                <strong>{format.day(application.date)}</strong>
                {application.isPlan && <Badge tone="info">{t('plan')}</Badge>}
              </p>
              <p className="prose">{describeApplication(format, application)}</p>
              <p className="muted small">
                {words.zonesOf(application)} · {t(`origin.${application.origin}`)}
              </p>
            </div>
            {actionsFor?.(application)}
          </li>
        ))}
      </ul>
    </Section>
  );
}

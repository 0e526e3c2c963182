import type { ReactElement } from 'react';
import type { Application } from '../../src/domain/applications';
import { describeApplied } from '../../src/i18n/applied';
import { OriginLink } from '../../src/parts/origin-link';
import { Droplets } from '../../src/ui/icons';
import { useFormat, useMessages } from '../../src/ui/language';
import { messages } from './messages';

export type NamedApplication = Application & { areaNames: string[] };

/** An application that was entered in a project or ticked off in a protocol, among the entries. */
export function ApplicationCard({ application }: { application: NamedApplication }): ReactElement {
  const t = useMessages(messages);
  const format = useFormat();
  const { date, areaNames, origin } = application;
  return (
    <li className="card log-card row roomy" part="card">
      <span className="emblem log-thumb">
        <Droplets />
      </span>
      <div className="grow">
        <OriginLink application={application}>{t('subject.Product application')}</OriginLink>
        <p className="muted small truncate">
          {[
            format.day(date),
            t(origin === 'project' ? 'fromProject' : 'fromProtocol'),
            format.list(areaNames),
          ].join(' · ')}
        </p>
        <p className="small">{describeApplied(format, application)}</p>
      </div>
    </li>
  );
}

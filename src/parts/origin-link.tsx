import type { ReactElement } from 'react';
import type { Application } from '../domain/applications';
import { Link, useAccess, type Intent } from '../runtime';

const ABILITIES = {
  logbook: 'readLogbook',
  project: 'viewProjects',
  protocol: 'viewProfits',
} as const;

function intentOf({ origin, originId }: Application): Intent {
  if (origin === 'logbook') return { to: 'log-entry', entryId: originId };
  return origin === 'project'
    ? { to: 'project', projectId: originId }
    : { to: 'protocol', protocolId: originId };
}

/** Leads to where an application was entered, for those who may go there. */
export function OriginLink({
  application,
  children,
}: {
  application: Application;
  children: string;
}): ReactElement {
  if (!useAccess().can(ABILITIES[application.origin])) return <strong>{children}</strong>;
  return (
    <Link className="card-link" intent={intentOf(application)}>
      {children}
    </Link>
  );
}

import type { ReactElement } from 'react';
import type { Ability } from '../../src/domain/abilities';
import { useAccess } from '../../src/runtime';
import { useMessages } from '../../src/ui/language';
import { Page } from '../../src/ui/layout';
import { useStyles } from '../../src/ui/styles';
import { Tabs } from '../../src/ui/tabs';
import { AuditTrail } from './audit/audit-trail';
import { Distributors } from './companies/distributors';
import { Laboratories } from './companies/laboratories';
import { DataExport } from './data-export';
import { messages } from './messages';
import { Packages } from './packages-and-zones/packages';
import { Zones } from './packages-and-zones/zones';
import { Overview } from './overview';
import css from './styles.css?inline';
import { UserList } from './users/user-list';

const SECTIONS = [
  { name: 'overview', needs: 'administer', View: Overview },
  { name: 'users', needs: 'manageUsers', View: UserList },
  { name: 'laboratories', needs: 'administer', View: Laboratories },
  { name: 'distributors', needs: 'administer', View: Distributors },
  { name: 'packages', needs: 'manageDistributor', View: Packages },
  { name: 'zones', needs: 'manageDistributor', View: Zones },
  { name: 'audit', needs: 'manageUsers', View: AuditTrail },
  { name: 'export', needs: 'exportData', View: DataExport },
] as const satisfies readonly { name: string; needs: Ability; View: () => ReactElement }[];

interface AdministrationProps {
  /** The tab to show. Anything unknown shows the first that the user has. */
  section: string;
  onSection: (section: string) => void;
}

/** What a manager runs: the installation, a distributor, a laboratory or a farm. */
export function Administration({ section, onSection }: AdministrationProps): ReactElement | null {
  useStyles(css);
  const t = useMessages(messages);
  const { can } = useAccess();
  const offered = SECTIONS.filter(({ needs }) => can(needs));
  const shown = offered.find(({ name }) => name === section) ?? offered[0];
  if (!shown) return null;
  return (
    <Page>
      <Tabs
        label={t('sections')}
        tabs={offered.map(({ name }) => ({ value: name, label: t(`section.${name}`) }))}
        value={shown.name}
        onChange={onSection}
      >
        <shown.View />
      </Tabs>
    </Page>
  );
}

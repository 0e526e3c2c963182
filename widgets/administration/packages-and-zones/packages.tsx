import type { ReactElement } from 'react';
import { listAllPackages } from '../../../src/contract/operations/packages-and-zones';
import { useCropName } from '../../../src/parts/crops';
import { Loaded, useAccess, useQuery } from '../../../src/runtime';
import { Badge } from '../../../src/ui/feedback';
import { Package } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';
import { messages } from '../messages';
import { RecordList } from '../record-list';
import { PackageDialog } from './package-dialog';

export function Packages(): ReactElement {
  const t = useMessages(messages);
  const { can } = useAccess();
  const cropName = useCropName();
  return (
    <Loaded query={useQuery(listAllPackages, {})}>
      {({ packages }) => (
        <RecordList
          items={packages}
          icon={Package}
          purpose={t('packagesText')}
          emptyTitle={t('noPackages')}
          addLabel={t('addPackage')}
          details={({ distributor, laboratory, client, crops }) => [
            can('administer') && distributor.name,
            laboratory.name,
            client ? t('onlyFor', { name: client.name }) : undefined,
            crops.map(cropName).join(', ') || t('anyCrop'),
          ]}
          badge={({ archived }) => archived && <Badge>{t('archived')}</Badge>}
          Editor={PackageDialog}
        />
      )}
    </Loaded>
  );
}

import type { ReactElement } from 'react';
import { getShipment } from '../../../src/contract/sampling/shipments';
import { shipmentReference } from '../../../src/domain/samples';
import { kitWords } from '../../../src/i18n/kits';
import { useDownload, useSend } from '../../../src/runtime';
import { Button, type Variant } from '../../../src/ui/button';
import { Printer } from '../../../src/ui/icons';
import { useMessages } from '../../../src/ui/language';

export function PackingListButton({
  id,
  variant,
}: {
  id: string;
  variant?: Variant;
}): ReactElement {
  const k = useMessages(kitWords);
  const send = useSend();
  const download = useDownload(
    `edafo-shipment-${shipmentReference(id)}.pdf`,
    async () => (await send(getShipment, { id })).shipment.url,
  );
  return (
    <Button variant={variant} icon={Printer} busy={download.busy} onClick={() => download.run()}>
      {k('packingList')}
    </Button>
  );
}

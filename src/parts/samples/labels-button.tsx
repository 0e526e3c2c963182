import type { ReactElement } from 'react';
import { getKitLabels } from '../../contract/sampling/kit-stock';
import { kitWords } from '../../i18n/kits';
import { useDownload, useSend } from '../../runtime';
import { Button } from '../../ui/button';
import { Printer } from '../../ui/icons';
import { useMessages } from '../../ui/language';

/** Downloads the sheets of QR labels for some kits. */
export function LabelsButton({ codes }: { codes: string[] }): ReactElement {
  const k = useMessages(kitWords);
  const send = useSend();
  const download = useDownload(
    'edafo-kit-labels.pdf',
    async () => (await send(getKitLabels, { codes })).url,
  );
  return (
    <Button icon={Printer} busy={download.busy} onClick={() => download.run()}>
      {k('printLabels')}
    </Button>
  );
}

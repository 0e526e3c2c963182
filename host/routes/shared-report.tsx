import { useSyncExternalStore, type ReactElement } from 'react';
import { openSharedReport } from '../../src/contract/laboratory/front-desk';
import { common } from '../../src/i18n/common';
import { resultWords } from '../../src/i18n/results';
import { Loaded, useDownload, useQuery, useSend } from '../../src/runtime';
import { Button } from '../../src/ui/button';
import { Download, FileText } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { Empty, Failed } from '../../src/ui/states';
import { messages } from '../messages';
import { onHashChange } from '../routing/hash';

/** What the link to a walk-in customer's report opens. */
export function SharedReport(): ReactElement {
  const token = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  const [t, c, r] = [useMessages(messages), useMessages(common), useMessages(resultWords)];
  const send = useSend();
  const isWhole = /^[\w-]{43}$/.test(token);
  const query = useQuery(openSharedReport, isWhole ? { token } : null);
  const pdf = useDownload(
    `${query.data?.folio}.pdf`,
    async () => (await send(openSharedReport, { token })).url,
  );
  if (!isWhole) return <Failed title={t('brokenLink')} cause={t('brokenLinkText')} />;
  return (
    <Loaded query={query}>
      {({ laboratory, customer, folio }) => (
        <Empty icon={FileText} title={laboratory} text={`${r('folio', { folio })} · ${customer}`}>
          <Button variant="primary" icon={Download} busy={pdf.busy} onClick={() => pdf.run()}>
            {c('downloadPdf')}
          </Button>
        </Empty>
      )}
    </Loaded>
  );
}

import type { ReactElement } from 'react';
import { getInstallation } from '../../src/contract/operations/installation';
import { useAction, useQuery } from '../../src/runtime';
import { Download } from '../../src/ui/icons';
import { useMessages } from '../../src/ui/language';
import { useNotify } from '../../src/ui/toasts';
import { useHost } from '../context';
import { messages } from '../messages/open';

const READING_MS = 10_000;

/** The sampling app is this app, installed, unless the operator offers it somewhere else. */
export function GetApp({ className }: { className: string }): ReactElement {
  const t = useMessages(messages);
  const notify = useNotify();
  const { installer } = useHost();
  const url = useQuery(getInstallation, {}).data?.samplingAppUrl;
  const install = useAction(async () => {
    if (matchMedia('(display-mode: standalone)').matches) notify('good', t('installed'));
    else if (!(await installer.install())) notify('info', t('installSteps'), READING_MS);
  });
  const content = (
    <>
      <Download />
      {t('getApp')}
    </>
  );
  return url ? (
    <a className={className} href={url} target="_blank" rel="noreferrer">
      {content}
    </a>
  ) : (
    <button type="button" className={className} onClick={install.run}>
      {content}
    </button>
  );
}

import type * as health from '../../../contract/operations/health';
import type * as calls from '../../../contract/operations/installation';
import { installation } from '../../platform/db/schema';
import type { Handler, PublicContext } from '../../platform/http/handler';
import { VERSION } from '../../platform/package';

export const getHealth: Handler<typeof health.getHealth, PublicContext> = async ({ unscoped }) => {
  await unscoped.select({ key: installation.key }).from(installation).limit(1);
  return { ok: true, version: VERSION };
};

export const getInstallation: Handler<typeof calls.getInstallation, PublicContext> = async ({
  settings,
}) => ({
  demo: settings.kind === 'demo',
  map: settings.map,
  samplingAppUrl: settings.samplingAppUrl,
  linksByHand: settings.kind === 'live' && !settings.smtpUrl,
});

import { resolve } from 'node:path';
import type { MapSettings } from '../../contract/operations/installation';
import type { Environment } from './environment';
import { OperatorError } from './operator-error';
import { tilesFrom } from './tiles';
import { pushServicesFrom } from './push/services';
import { webhookHostsFrom } from './webhooks/hosts';

export type InstallationKind = 'live' | 'demo';

export interface S3Settings {
  /** The bucket's address, with any prefix for its keys. */
  url: string;
  accessKey: string;
  secretKey: string;
  region: string;
}

export interface Settings {
  kind: InstallationKind;
  host: string;
  port: number;
  dataFolder: string;
  databaseUrl: string | null;
  s3: S3Settings | null;
  /** How many reverse proxies a request passes on its way here. */
  proxies: number;
  logsRequests: boolean;
  pushServices: string[];
  webhookHosts: string[];
  /** The address that people reach the server at, when it is not the one in their requests. */
  publicUrl: string | null;
  samplingAppUrl: string | null;
  smtpUrl: string | null;
  mailFrom: string;
  map: MapSettings;
}

function portFrom(value = '8080'): number {
  if (/^\d{1,5}$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new OperatorError(`PORT must be a number from 0 to 65535, not "${value}".`);
}

function urlFrom(env: Environment, name: string, schemes: readonly string[]): string | null {
  const value = env[name];
  if (!value) return null;
  if (URL.canParse(value) && schemes.includes(new URL(value).protocol.slice(0, -1))) return value;
  throw new OperatorError(`${name} must be a URL that starts with ${schemes.join(':// or ')}://.`);
}

function mailFrom(env: Environment): string {
  if (!env.EDAFO_SMTP_URL || env.EDAFO_MAIL_FROM?.includes('@')) return env.EDAFO_MAIL_FROM ?? '';
  throw new OperatorError("EDAFO_SMTP_URL needs the sender's address in EDAFO_MAIL_FROM.");
}

function s3From(env: Environment): S3Settings | null {
  const url = urlFrom(env, 'EDAFO_S3_URL', ['https', 'http'])?.replace(/\/+$/, '');
  const { EDAFO_S3_ACCESS_KEY: accessKey, EDAFO_S3_SECRET_KEY: secretKey } = env;
  if (!url && !accessKey && !secretKey) return null;
  if (url && accessKey && secretKey) {
    return { url, accessKey, secretKey, region: env.EDAFO_S3_REGION || 'us-east-1' };
  }
  throw new OperatorError(
    'Set all of EDAFO_S3_URL, EDAFO_S3_ACCESS_KEY and EDAFO_S3_SECRET_KEY, or none of them.',
  );
}

function proxiesFrom(value = '0'): number {
  if (/^\d$/.test(value)) return Number(value);
  throw new OperatorError(
    `EDAFO_PROXIES must be how many proxies stand in front of the server, such as 1, not "${value}".`,
  );
}

function logsRequests(value: string): boolean {
  if (value === 'requests' || value === 'events') return value === 'requests';
  throw new OperatorError(`EDAFO_LOG must be requests or events, not "${value}".`);
}

export function readSettings(kind: InstallationKind, env: Environment): Settings {
  return {
    kind,
    host: env.HOST || '127.0.0.1',
    port: portFrom(env.PORT || undefined),
    dataFolder: resolve(env.EDAFO_DATA || `data/${kind}`),
    databaseUrl: urlFrom(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    s3: s3From(env),
    proxies: proxiesFrom(env.EDAFO_PROXIES || undefined),
    logsRequests: logsRequests(env.EDAFO_LOG || (kind === 'live' ? 'requests' : 'events')),
    pushServices: pushServicesFrom(env.EDAFO_PUSH_SERVICES),
    webhookHosts: webhookHostsFrom(env.EDAFO_WEBHOOK_HOSTS),
    publicUrl: urlFrom(env, 'EDAFO_PUBLIC_URL', ['https', 'http'])?.replace(/\/+$/, '') ?? null,
    samplingAppUrl: urlFrom(env, 'EDAFO_SAMPLING_APP_URL', ['https', 'http']),
    smtpUrl: urlFrom(env, 'EDAFO_SMTP_URL', ['smtp', 'smtps']),
    mailFrom: mailFrom(env),
    map: { tiles: tilesFrom(env), googleKey: env.GOOGLE_MAPS_KEY || null },
  };
}

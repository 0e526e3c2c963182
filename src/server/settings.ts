import { resolve } from 'node:path';
import type { MapSettings } from '../contract/installation';
import { OperatorError } from './operator-error';
import { tilesFrom } from './installation/tiles';

export type InstallationKind = 'live' | 'demo';
export type Environment = Partial<Record<string, string>>;

export interface Settings {
  kind: InstallationKind;
  host: string;
  port: number;
  dataFolder: string;
  databaseUrl: string | null;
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

export function readSettings(kind: InstallationKind, env: Environment): Settings {
  return {
    kind,
    host: env.HOST || '127.0.0.1',
    port: portFrom(env.PORT || undefined),
    dataFolder: resolve(env.EDAFO_DATA || `data/${kind}`),
    databaseUrl: urlFrom(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    publicUrl: urlFrom(env, 'EDAFO_PUBLIC_URL', ['https', 'http'])?.replace(/\/+$/, '') ?? null,
    samplingAppUrl: urlFrom(env, 'EDAFO_SAMPLING_APP_URL', ['https', 'http']),
    smtpUrl: urlFrom(env, 'EDAFO_SMTP_URL', ['smtp', 'smtps']),
    mailFrom: mailFrom(env),
    map: { tiles: tilesFrom(env), googleKey: env.GOOGLE_MAPS_KEY || null },
  };
}

import { isIP } from 'node:net';
import { OperatorError } from '../operator-error';

/** Among the hosts, this word stands for every public HTTPS address. */
const PUBLIC = 'public';
const HOST = /^([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[1-9]\d{0,4})?$/;

export function webhookHostsFrom(setting: string | undefined): string[] {
  if (!setting) return [PUBLIC];
  if (setting === 'none') return [];
  const hosts = setting.split(',').map((host) => host.trim().toLowerCase());
  if (hosts.every((host) => HOST.test(host))) return hosts;
  throw new OperatorError(
    'EDAFO_WEBHOOK_HOSTS must be "none", or hosts separated by commas, such as public,intranet.example:8443.',
  );
}

/**
 * On what terms an address may be posted to. A `listed` host is the operator's own choice. A `public`
 * one is only a name so far: what it leads to is checked each time that it is dialled.
 */
export function admissionOf(url: URL, hosts: readonly string[]): 'listed' | 'public' | null {
  const { hostname, protocol } = url;
  const isSecure = protocol === 'https:';
  const port = url.port || (isSecure ? '443' : '80');
  const listed = hosts.filter((host) => host !== PUBLIC);
  if (listed.includes(hostname) || listed.includes(`${hostname}:${port}`)) return 'listed';
  const isDomain = hostname.includes('.') && !isIP(hostname);
  return hosts.includes(PUBLIC) && isSecure && isDomain ? 'public' : null;
}

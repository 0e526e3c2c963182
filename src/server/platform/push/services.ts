import { OperatorError } from '../operator-error';

/** Where the browsers' own push services are. `*.` stands for any subdomain. */
const BROWSERS = [
  'https://fcm.googleapis.com',
  'https://jmt17.google.com',
  'https://*.push.services.mozilla.com',
  'https://*.push.apple.com',
  'https://*.notify.windows.com',
];

const ORIGIN = /^https:\/\/(\*\.)?[a-z0-9.-]+(:\d+)?$|^http:\/\/(127\.0\.0\.1|localhost):\d+$/;

export function pushServicesFrom(setting: string | undefined): string[] {
  if (!setting) return BROWSERS;
  if (setting === 'none') return [];
  const origins = setting
    .split(',')
    .map((origin) => origin.trim().toLowerCase().replace(/\/$/, ''));
  if (origins.every((origin) => ORIGIN.test(origin))) return origins;
  throw new OperatorError(
    'EDAFO_PUSH_SERVICES must be "none", or origins such as https://push.example, separated by commas.',
  );
}

/** Users give the address that the server posts to, so it must be one of the push services'. */
export function isPushEndpoint(endpoint: string, services: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  // Anything that is not in its plain form, such as with a user name, could be read in two ways.
  if (href !== endpoint || !href.startsWith(`${origin}/`)) return false;
  return services.some((service) => {
    const [scheme, domain] = service.split('*');
    return domain ? origin.startsWith(scheme ?? '') && origin.endsWith(domain) : origin === service;
  });
}

import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import type { Settings } from '../settings';
import { contentPolicy } from './content-policy';

const EVERYWHERE = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // Not `no-referrer`: imagery keys are tied to the origin that uses them.
  'referrer-policy': 'strict-origin',
};

/** Partners' pages load these, and nothing in them is ever a page itself. There are no cookies. */
const SHARED = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': 'retry-after',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'cross-origin',
};

/** A browser shows an image in a page of its own, which it centres and fits with inline styles. */
export const IMAGE_POLICY = `${SHARED['content-security-policy']}; style-src 'unsafe-inline'`;

export const REFERENCE_POLICY = `${SHARED['content-security-policy']}; style-src 'self'; img-src 'self'`;

const APP = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(self), geolocation=(self), microphone=(), payment=(), usb=()',
};

/** They are set on Node's own response, which spares each reply a copy of its `Headers`. */
export function securityHeaders(settings: Settings): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const isHttps = settings.publicUrl?.startsWith('https:');
  const always = {
    ...EVERYWHERE,
    ...(isHttps && { 'strict-transport-security': 'max-age=31536000' }),
  };
  const policy = { 'content-security-policy': contentPolicy(settings) };
  const forApi = Object.entries({ ...always, ...SHARED });
  // A worker obeys the policy of its own script, and elements have workers.
  const forElements = Object.entries({ ...always, ...SHARED, ...policy });
  const forApp = Object.entries({ ...always, ...APP, ...policy });

  return (http, next) => {
    const { path } = http.req;
    const forFiles = path.startsWith('/elements/') ? forElements : forApp;
    for (const [name, value] of path.startsWith('/api/') ? forApi : forFiles) {
      http.env.outgoing.setHeader(name, value);
    }
    return next();
  };
}

import type { Settings } from '../settings';

type Policy = Record<string, string[]>;

/** Styles are adopted sheets and scripts are files, so nothing inline needs to be allowed. */
const OWN: Policy = {
  'default-src': ["'none'"],
  // The QR reader and the HEIC decoder are WebAssembly.
  'script-src': ["'self'", "'wasm-unsafe-eval'"],
  'style-src': ["'self'"],
  'img-src': ["'self'", 'blob:', 'data:'],
  'connect-src': ["'self'", 'blob:'],
  'worker-src': ["'self'"],
  'manifest-src': ["'self'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

const GOOGLE_HOSTS = [
  'https://*.googleapis.com',
  'https://*.gstatic.com',
  'https://*.google.com',
  'https://*.ggpht.com',
  'https://*.googleusercontent.com',
];

/** What Google asks for. Its nonce variant would need a page that is never cached. */
const GOOGLE_MAPS: Policy = {
  'script-src': [
    'https://maps.googleapis.com',
    'https://maps.gstatic.com',
    "'unsafe-eval'",
    'blob:',
  ],
  'style-src': ["'unsafe-inline'", 'https://fonts.googleapis.com'],
  'font-src': ['https://fonts.gstatic.com'],
  'img-src': GOOGLE_HOSTS,
  'connect-src': [...GOOGLE_HOSTS, 'data:'],
  'frame-src': ['https://*.google.com'],
  'worker-src': ['blob:'],
};

/** The source that covers a URL template. A host such as `{s}.tiles.example` needs a wildcard. */
function sourceOf(template: string): string {
  const origin = /^https?:\/\/[^/?#]+/i.exec(template)?.[0] ?? '';
  return origin.replace(/\/\/.*@/, '//').replace(/\/\/.*\}[^.]*\./, '//*.');
}

/** The app's Content-Security-Policy: its own files, and the imagery that the operator chose. */
export function contentPolicy({ map, publicUrl }: Pick<Settings, 'map' | 'publicUrl'>): string {
  // Signed links lead to the public address, whichever address the page was opened at.
  const elsewhere = [map.tiles?.url, publicUrl].flatMap((url) => (url ? sourceOf(url) : []));
  const parts = [OWN, { 'img-src': elsewhere, 'connect-src': elsewhere }] as Policy[];
  if (map.googleKey) parts.push(GOOGLE_MAPS);

  const directives = new Set(parts.flatMap((part) => Object.keys(part)));
  return [...directives]
    .map((name) => [name, ...parts.flatMap((part) => part[name] ?? [])].join(' '))
    .join('; ');
}

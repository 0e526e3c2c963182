import { compatData, lacking } from '../../../scripts/lint/oldest-browsers';

const MDN_NAMES = { chromium: 'chrome_android', firefox: 'firefox', webkit: 'safari_ios' };

export const BEFORE_IOS_16_4 = [
  ...['Document.prototype.adoptedStyleSheets', 'ShadowRoot.prototype.adoptedStyleSheets'],
  ...['Array.prototype.at', 'Array.prototype.toSorted', 'Array.prototype.with'],
  ...['structuredClone', 'AbortSignal.timeout', 'Crypto.prototype.randomUUID'],
];

/** Paths, such as `Navigator.prototype.wakeLock`, of all that the engine's oldest supported version lacks. */
export function newerThanOldest(engine) {
  const { api, javascript } = compatData();
  const isNewer = (feature) => lacking(feature).includes(MDN_NAMES[engine]);
  function pathsOf(name, key) {
    if (name === 'Window') return key;
    if (key.endsWith('_static')) return `${name}.${key.replace('_static', '')}`;
    // The data marks the static members of the web's interfaces, but not those of the language's.
    return [`${name}.prototype.${key}`, ...(name in api ? [] : [`${name}.${key}`])];
  }
  const ownMembers = (name, feature) =>
    Object.keys(feature).flatMap((key) => (isNewer(feature[key]) ? pathsOf(name, key) : []));
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, feature]) =>
    isNewer(feature) ? name : ownMembers(name, feature),
  );
}

/** Runs in the page, before its own scripts. WebKit's driver has no way to hear of errors. */
function watch(removed) {
  const report = (text) => navigator.sendBeacon('/__report', text);
  addEventListener('error', ({ message, error }) => report(`${message}\n${error?.stack}`));
  addEventListener('unhandledrejection', ({ reason }) => report(`${reason}\n${reason?.stack}`));
  // As on iOS, which never asks before a page is left.
  addEventListener('beforeunload', (event) => event.stopImmediatePropagation());
  for (const path of removed) {
    const names = path.split('.');
    const last = names.pop();
    delete names.reduce((owner, name) => owner?.[name], window)?.[last];
  }
}

/** A script that reports uncaught errors, and takes these features from the page. */
export const watchScript = (removed) => `(${watch})(${JSON.stringify(removed)})`;

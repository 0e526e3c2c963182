import { createRequire } from 'node:module';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */
/** @typedef {keyof typeof OLDEST} Browser */

/** The oldest browsers that Edafo works in, under the names that MDN's data gives them. */
export const OLDEST = {
  safari: 16.4,
  safari_ios: 16.4,
  chrome: 111,
  chrome_android: 111,
  firefox: 121,
  firefox_android: 121,
};

/** The same, as Vite names them. */
export const BUILD_TARGET = [
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];

/** @returns {import('@mdn/browser-compat-data').CompatData} It is 20 MB, so it is read on demand. */
export const compatData = () => createRequire(import.meta.url)('@mdn/browser-compat-data');

/**
 * @param {Feature | undefined} feature
 * @returns {Browser[]} Those of the oldest browsers that lack it, or have it only by another name.
 */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return /** @type {Browser[]} */ (Object.keys(OLDEST)).filter((browser) =>
    [support[browser] ?? []].flat().every((way) => {
      const since = parseFloat(String(way.version_added).replace('≤', ''));
      return way.flags || way.prefix || way.alternative_name || !(since <= OLDEST[browser]);
    }),
  );
}

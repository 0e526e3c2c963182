/** Installs Debian's programs for every suite in one go, which is quicker than each suite doing so. */
import { installFromDebian } from './support/debian';

const CHROMIUM = ['chromium', 'chromium-headless-shell', 'chromium-driver'];
const OTHER_BROWSERS = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'xauth'];

installFromDebian(
  [...CHROMIUM, ...OTHER_BROWSERS, 'postgresql', 'pgbouncer', 'gdal-bin'].join(' '),
);

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { LOOPBACK_ONLY } from '../../../scripts/support/chromium';
import { freePort } from '../../../scripts/support/free-port';

const START_MS = 60_000;
const COMMAND_MS = 30_000;

/** The driver already turns off updates, telemetry and safe browsing. */
const QUIET_FIREFOX = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'permissions.default.geo': 2,
};

/** WebKit's window is no narrower than its toolbar, which would be wider than a phone. */
function narrowToolbar(home) {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'gtk.css'), 'button, entry { min-width: 0; padding: 0; margin: 0; }');
}

/** How each engine's driver is started, and what it is asked for. */
const LAUNCHES = {
  chromium: ({ driver, browser }, { port }) => ({
    command: [driver, `--port=${port}`],
    capabilities: {
      browserName: 'chrome',
      webSocketUrl: true,
      'goog:chromeOptions': {
        binary: browser,
        args: [
          ...['--headless', '--deny-permission-prompts', ...LOOPBACK_ONLY],
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    },
  }),
  firefox: ({ driver, browser }, { port, sparePort, proxy }) => ({
    command: [driver, `--port=${port}`, `--websocket-port=${sparePort}`],
    capabilities: {
      browserName: 'firefox',
      webSocketUrl: true,
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
      'moz:firefoxOptions': { binary: browser, args: ['-headless'], prefs: QUIET_FIREFOX },
    },
  }),
  webkit: ({ driver, xvfb }, { port, proxy }) => ({
    command: [xvfb, '-a', '-s', '-screen 0 1600x1200x24', driver, `--port=${port}`],
    env: {
      // This driver never answers a request for a session that names a proxy.
      ...{ http_proxy: `http://${proxy}`, https_proxy: `http://${proxy}`, no_proxy: '127.0.0.1' },
      GIO_USE_PROXY_RESOLVER: 'libproxy',
      // There is no graphics card to composite with.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
    },
    capabilities: { browserName: 'MiniBrowser' },
  }),
};

/** A proxy that hangs up, for whatever a browser wants from beyond loopback. */
async function startDeadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { address: `127.0.0.1:${server.address().port}`, close: () => server.close() };
}

/** The windows of Firefox and Chromium are never as narrow as a phone, but their pages can be. */
async function resizeViewport(driver, { width, height }) {
  const browsingContextId = await driver.getWindowHandle();
  await (await BrowsingContext(driver, { browsingContextId })).setViewport(width, height);
}

async function resizeWindow(driver, { width, height }) {
  await driver.manage().window().setRect({ width, height });
  await driver.wait(async () => (await driver.executeScript(() => innerWidth)) === width, START_MS);
}

/** Gives up on a command, by name, when a driver has lost it. */
function impatient(client) {
  return {
    async send(request) {
      const patience = request.path === '/session' ? START_MS : COMMAND_MS;
      const lost = pause(patience, null, { ref: false });
      const reply = await Promise.race([client.send(request), lost]);
      if (!reply) throw new Error(`The driver did not answer ${request.method} ${request.path}`);
      return reply;
    },
  };
}

/** Starts a browser with an empty profile. Selenium is given a running driver, so it fetches none. */
export async function startEngine(engine, programs) {
  const deadEnd = await startDeadEnd();
  const ports = { port: await freePort(), sparePort: await freePort(), proxy: deadEnd.address };
  const { command, env, capabilities } = LAUNCHES[engine](programs, ports);
  const home = mkdtempSync(join(tmpdir(), 'edafo-browser-'));
  if (engine === 'webkit') narrowToolbar(home);
  const child = spawn(command[0], command.slice(1), {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const closed = once(child, 'close');
  async function stop() {
    if (child.exitCode === null) process.kill(-child.pid);
    await closed;
    deadEnd.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const url = `http://127.0.0.1:${ports.port}`;
    await waitForServer(url, START_MS);
    const executor = new Executor(impatient(new HttpClient(url)));
    const driver = WebDriver.createSession(
      executor,
      new Capabilities({ ...capabilities, pageLoadStrategy: 'none' }),
    );
    await driver.getSession();
    const resize = capabilities.webSocketUrl ? resizeViewport : resizeWindow;
    return {
      driver,
      resize: (size) => resize(driver, size),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

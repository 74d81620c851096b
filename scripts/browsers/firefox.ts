import { launch } from 'puppeteer-core';
import { HANG_TIMEOUT_MS, WINDOW, type Browser } from './browser.ts';
import { findProgram } from './programs.mjs';

/** Puppeteer's profile turns off updates and telemetry. These stop Firefox's other requests. */
const OFFLINE_PREFS = {
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // Tests are served from 127.0.0.1, so no name needs looking up.
  'network.dns.disabled': true,
};

export async function launchFirefox(): Promise<Browser> {
  const firefox = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox'),
    headless: true,
    defaultViewport: WINDOW,
    extraPrefsFirefox: OFFLINE_PREFS,
    timeout: HANG_TIMEOUT_MS,
  });
  const page = await firefox.newPage();
  return {
    open: async (url) => void (await page.goto(url, { timeout: HANG_TIMEOUT_MS })),
    evaluate: (script) => page.evaluate(script),
    press: (key) => page.keyboard.press(key),
    close: () => firefox.close(),
  };
}

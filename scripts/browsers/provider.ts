import { defineBrowserProvider } from '@vitest/browser';
import type { Browser } from './browser.ts';
import { launch, type BrowserName } from './launch.ts';

/**
 * Opens Vitest's page in Firefox or WebKit, and does nothing else. A test that needs real input, locators or
 * the DevTools protocol is named `*.chromium.browser.test.*`, and runs in Chromium alone.
 */
export const provider = defineBrowserProvider({
  name: 'page-opener',
  providerFactory(project) {
    let browser: Browser | undefined;
    return {
      name: 'page-opener',
      supportsParallelism: false,
      getCommandsContext: () => ({}),
      async openPage(_sessionId, url) {
        browser ??= await launch(project.config.browser.name as BrowserName);
        await browser.open(url);
      },
      close: () => browser?.close(),
    };
  },
});

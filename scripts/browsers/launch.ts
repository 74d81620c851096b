import type { Browser } from './browser.ts';
import { launchFirefox } from './firefox.ts';
import { launchWebKit } from './webkit.ts';

const LAUNCHERS = { firefox: launchFirefox, webkit: launchWebKit };

export type BrowserName = keyof typeof LAUNCHERS;

export const BROWSER_NAMES = Object.keys(LAUNCHERS) as BrowserName[];

export function launch(name: BrowserName): Promise<Browser> {
  return LAUNCHERS[name]();
}

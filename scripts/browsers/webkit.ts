import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { HANG_TIMEOUT_MS, WINDOW, type Browser, type Key } from './browser.ts';
import { createProcessGroup, hasEnded, type ProcessGroup } from './process-group.ts';

const WEBDRIVER_KEYS: Record<Key, string> = {
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  ArrowLeft: '\uE012',
};

const WITHOUT_A_GPU = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/** WebKitGTK has no headless mode, so it gets a display of its own, and is driven by WebDriver. */
export async function launchWebKit(): Promise<Browser> {
  const processes = createProcessGroup();
  try {
    const send = await startDriver(processes, await startDisplay(processes));
    const { sessionId } = await send<{ sessionId: string }>('/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    await send(`${session}/window/rect`, { x: 0, y: 0, ...WINDOW });
    return {
      open: (url) => send(`${session}/url`, { url }),
      evaluate: (script) =>
        send(`${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      press: (key) => {
        const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
        return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] });
      },
      close: processes.stop,
    };
  } catch (cause) {
    await processes.stop();
    throw new Error(`WebKit didn't start.\n${processes.stderr()}`, { cause });
  }
}

/** Returns the display's name. The browser ends with its display, even when a page hangs. */
async function startDisplay(processes: ProcessGroup): Promise<string> {
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const { stdout } = processes.start(`Xvfb -displayfd 1 -nolisten tcp -screen 0 ${screen}`);
  for await (const number of stdout.iterator({ destroyOnReturn: false }))
    return `:${Number(number)}`;
  throw new Error('Xvfb ended without opening a display');
}

type Send = <Value = void>(path: string, body: object) => Promise<Value>;

/** Returns a function that sends the driver a command. */
async function startDriver(processes: ProcessGroup, display: string): Promise<Send> {
  const port = await findFreePort();
  const origin = `http://127.0.0.1:${port}`;
  const driver = processes.start(`WebKitWebDriver --host=127.0.0.1 --port=${port}`, {
    ...WITHOUT_A_GPU,
    DISPLAY: display,
    GDK_BACKEND: 'x11',
  });
  driver.stdout.resume();

  const signal = AbortSignal.timeout(HANG_TIMEOUT_MS);
  while (!(await fetch(`${origin}/status`, { signal }).catch(() => undefined))) {
    if (hasEnded(driver) || signal.aborted) throw new Error('WebKitWebDriver never answered');
    await sleep(100);
  }

  return async (path, body) => {
    const response = await fetch(origin + path, {
      method: 'POST',
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(HANG_TIMEOUT_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  };
}

/** The driver can't choose a port by itself. */
async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// The service worker caches every file of one version, so an open page can always load its own parts.
// A new version is downloaded in the background, and waits until the player asks for it.
import { create } from 'zustand';

interface UpdateStatus {
  /** Whether a newer version than this page's has been downloaded. */
  isReady: boolean;
  /** Whether a part failed to load on demand, as it does when a deploy has removed its file. */
  hasLoadFailed: boolean;
}

export const useUpdateStatus = create<UpdateStatus>(() => ({
  isReady: false,
  hasLoadFailed: false,
}));

let registration: ServiceWorkerRegistration | undefined;

function markReady(): void {
  useUpdateStatus.setState({ isReady: true });
}

/** Resolves when the worker is in none of these states. */
async function waitWhile(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** Waits for any download to end, and returns the new version's worker if there is one. */
async function getWaitingWorker(): Promise<ServiceWorker | undefined> {
  if (registration?.installing) await waitWhile(registration.installing, 'parsed', 'installing');
  return registration?.waiting ?? undefined;
}

async function checkForUpdate(): Promise<void> {
  // This fails when offline, where the current version goes on working.
  await registration?.update().catch(() => {});
}

export async function watchForUpdates(): Promise<void> {
  addEventListener('vite:preloadError', () => useUpdateStatus.setState({ hasLoadFailed: true }));

  // Pages on plain HTTP have no service worker.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;

  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    // Another tab has updated. This one may be in mid-game, so it doesn't reload by itself.
    if (controller) markReady();
    controller = serviceWorker.controller;
  });

  registration = await serviceWorker.ready;
  const markIfWaiting = async (): Promise<void> => (await getWaitingWorker()) && markReady();
  registration.addEventListener('updatefound', markIfWaiting);
  // An installed app can stay open for weeks without a page load.
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
  await markIfWaiting();
}

/** Reloads the page into the newest version. A plain reload would keep the old service worker. */
export async function reloadWithUpdate(): Promise<void> {
  if (!useUpdateStatus.getState().isReady) await checkForUpdate();
  const worker = await getWaitingWorker();
  if (worker) {
    worker.postMessage({ type: 'SKIP_WAITING' });
    await waitWhile(worker, 'installed', 'activating');
  }
  location.reload();
}

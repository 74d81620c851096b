const CHECK_EVERY_MS = 1000;

let isRequested = false;

/**
 * Asks the browser not to delete the site's data, as Safari does after seven days without a visit.
 * Firefox shows a prompt for this, so the request waits until no game is being played.
 */
export function requestPersistentStorage(): void {
  if (isRequested) return;
  isRequested = true;
  const timer = setInterval(() => {
    if (document.querySelector('[data-snake-board][data-status="playing"]')) return;
    clearInterval(timer);
    // Pages on plain HTTP have no `navigator.storage`.
    navigator.storage?.persist().catch(() => {});
  }, CHECK_EVERY_MS);
}

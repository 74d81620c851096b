import { isTouchScreen } from '../storage/preferences';

/** How long the file's URL is kept. Some browsers start a download long after the click. */
const DOWNLOAD_MS = 60_000;

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Opens a phone's share sheet, which can also save. Anywhere else, the file is downloaded. */
export async function shareOrDownload(file: File): Promise<void> {
  const shared = { files: [file] };
  if (!isTouchScreen() || !navigator.canShare?.(shared)) return download(file);
  try {
    await navigator.share(shared);
  } catch (error) {
    const wasCancelled = (error as DOMException).name === 'AbortError';
    if (!wasCancelled) download(file);
  }
}

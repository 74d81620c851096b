import { prepareThemeForWorker } from '@snake/react/draw';
import type { GifMessage, GifRequest } from './gif-worker';

/**
 * Makes a GIF of the end of a replay, in a worker. Aborting the signal stops the worker, and
 * rejects the promise.
 */
export async function makeGif(
  request: GifRequest,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const theme = await prepareThemeForWorker(request.theme);
  signal.throwIfAborted();
  const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error("The GIF worker didn't start")));
    worker.addEventListener('message', ({ data }: MessageEvent<GifMessage>) => {
      if ('progress' in data) onProgress(data.progress);
      else if ('gif' in data) resolve(data.gif);
      else reject(new Error(data.error));
    });
    worker.postMessage({ ...request, theme });
  }).finally(() => worker.terminate());
}

import type { CanvasBackend } from './canvas-backend';

async function decode(image: HTMLImageElement): Promise<HTMLImageElement> {
  await image.decode();
  return image;
}

/** Prefers CORS, since a canvas that shows a cross-origin image loaded without it can't be saved. */
function loadUrl(src: string): Promise<HTMLImageElement> {
  const load = (crossOrigin: string | null): Promise<HTMLImageElement> =>
    decode(Object.assign(new Image(), { crossOrigin, src }));
  return (
    load('anonymous')
      // A plain <img> may have left a response without CORS headers in the cache. This replaces it.
      .catch(async () => {
        await (await fetch(src, { cache: 'reload' })).blob();
        return load('anonymous');
      })
      // The server doesn't allow CORS. In a sandboxed frame, that includes the site's own server.
      .catch(() => load(null))
  );
}

/** Draws in a page. It uses no OffscreenCanvas, which Safari lacks before 16.4. */
export const pageBackend: CanvasBackend = {
  createPath: (data) => new Path2D(data),
  createContext: (width, height) =>
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!,
  loadImage(source) {
    if (typeof source === 'string') return loadUrl(source);
    if (!('decode' in source) || (source.complete && source.naturalWidth)) return source;
    if (source.loading !== 'lazy') return decode(source);
    // A lazy image that is hidden never loads, so an eager copy is loaded in its place.
    return decode(Object.assign(source.cloneNode() as HTMLImageElement, { loading: 'eager' }));
  },
  imageAdvice: "Check its URL, and the page's content security policy",
};

import { createGame } from '@snake/core';
import { prepareThemeForWorker, reefTheme } from '@snake/react/draw';
import { useState, type ReactElement } from 'react';

async function drawInWorker(seed: number): Promise<Blob> {
  // A worker can't decode SVG, so the page turns the theme's images into bitmaps first.
  const theme = await prepareThemeForWorker(reefTheme);
  const worker = new Worker(new URL('./draw-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ state: createGame({ seed, food: { count: 5 } }), theme });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

export default function PictureFromWorker(): ReactElement {
  const [url, setUrl] = useState('');

  async function draw(): Promise<void> {
    const picture = await drawInWorker(Date.now());
    URL.revokeObjectURL(url);
    setUrl(URL.createObjectURL(picture));
  }

  return (
    <div style={{ display: 'grid', gap: 12, justifyItems: 'start' }}>
      <button onClick={draw}>Draw in a worker</button>
      {url && <img src={url} alt="A snake on a reef" style={{ maxWidth: '100%' }} />}
    </div>
  );
}

import { createGame, reduce, selectTickMs } from '@snake/core';
import { createFrameDrawer, type FrameDrawer } from '@snake/react/draw';
import { useEffect, useRef, type ReactElement } from 'react';

const before = reduce(createGame({ seed: 1, cols: 10, rows: 5 }), { type: 'start' });
const after = reduce(before, { type: 'tick' });

export default function BetweenTicks(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawer = useRef<Promise<FrameDrawer>>(null);
  useEffect(() => {
    drawer.current = createFrameDrawer(canvas.current!, before, { cellSize: 40 });
  }, []);

  async function show(elapsedMs: number): Promise<void> {
    const drawFrame = await drawer.current!;
    // A move is animated when the state that was drawn last is the tick before it.
    drawFrame(before);
    drawFrame(after, elapsedMs);
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <canvas ref={canvas} role="img" aria-label="A moving snake" style={{ maxWidth: '100%' }} />
      <label style={{ display: 'grid' }}>
        Time since the tick
        <input
          type="range"
          max={selectTickMs(after)}
          defaultValue={0}
          onChange={(event) => void show(event.target.valueAsNumber)}
        />
      </label>
    </div>
  );
}

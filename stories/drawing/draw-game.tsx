import { createGame } from '@snake/core';
import { drawGame } from '@snake/react/draw';
import { useEffect, useRef, type ReactElement } from 'react';

const state = createGame({ seed: 1, preset: 'labyrinth' });

export default function Picture(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    void drawGame(canvas.current!, state, { theme: 'night', cellSize: 24 });
  }, []);
  return (
    <canvas ref={canvas} role="img" aria-label="A snake in a maze" style={{ maxWidth: '100%' }} />
  );
}

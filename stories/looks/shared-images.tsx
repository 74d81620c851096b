import { createGame, parseLevel } from '@snake/core';
import { SnakeView } from '@snake/react';
import { drawGame } from '@snake/react/draw';
import { useState, type ReactElement } from 'react';
import bean from '../coffee/bean.svg';

const state = createGame(parseLevel('.......\n.oo>.$.\n.......'));

/** The URLs may be on a CDN, and the page may be in a sandboxed frame. */
export default function SharedImages({ src = bean, hiddenSrc = bean }): ReactElement {
  const [isShown, setIsShown] = useState(false);

  function drawFromHiddenImage(canvas: HTMLCanvasElement | null): void {
    const food = canvas?.previousElementSibling as HTMLImageElement;
    if (canvas) void drawGame(canvas, state, { theme: { images: { food } }, cellSize: 40 });
  }

  return (
    <div style={{ display: 'grid', overflowX: 'auto', justifyItems: 'start', gap: 8 }}>
      <img src={src} alt="A coffee bean" width={40} onLoad={() => setIsShown(true)} />
      {isShown && (
        <>
          <SnakeView state={state} theme={{ images: { food: src } }} cellSize={40} />
          <img src={hiddenSrc} alt="" loading="lazy" hidden />
          <canvas
            ref={drawFromHiddenImage}
            role="img"
            aria-label="The same game, from drawGame"
            style={{ maxWidth: '100%' }}
          />
        </>
      )}
    </div>
  );
}

import { selectHead, type GameEvent } from '@snake/core';
import { NO_WAY, step } from './cells';
import { move, shape, STAR, type Pen } from './pen';
import { addMark, type Scene } from './scene';

const SPARKLES = 40;

function paintStar(pen: Pen, color: string): void {
  shape(pen, '#0009', STAR, 12);
  shape(pen, color, STAR);
}

/** Puts a star on whatever a snake has just hit, and sparkles over the board after a win. */
export function stageFinale(scene: Scene, { type, player }: GameEvent): void {
  const { state } = scene;
  const { options } = state;

  if (type === 'die') {
    const head = selectHead(state, player);
    const { way } = scene.poses[player]!;
    // It sits on the border of two cells, since only part of the frame is in view.
    [head, step(options, head, way)].forEach((cell, ahead) =>
      addMark(scene, cell, (pen) => {
        move(pen, way, 0.62 - ahead, 0.7 * Math.min(1, 0.3 + 5 * pen.finale));
        paintStar(pen, '#fff');
      }),
    );
  } else if (type === 'win') {
    for (let i = 1; i <= Math.min(SPARKLES, (options.cols * options.rows) / 8); i++) {
      // Steps of irrational size scatter evenly, and the same way each time.
      const x = Math.floor(((i * 0.7549) % 1) * options.cols);
      const y = Math.floor(((i * 0.5698) % 1) * options.rows);
      addMark(scene, { x, y }, (pen) => {
        const scale = Math.sin(i + 9 * pen.finale) * Math.min(1, 4 * pen.finale);
        move(pen, NO_WAY, 0, scale);
        if (scale > 0.2) paintStar(pen, pen.colors.bonus);
      });
    }
  }
}

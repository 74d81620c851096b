import { createPathfinder } from '@snake/core/bots';
import { SnakeBoard, SnakeField, useSnakeGame, type Theme } from '@snake/react';
import { useEffect, type ReactElement } from 'react';

const bots = [createPathfinder()];
const theme: Theme = { base: 'night', frame: false };

export default function HeroBackground(): ReactElement {
  const game = useSnakeGame({ bots, wrap: true, onGameOver: () => game.restart() });
  const { status, start, pause, resume } = game;

  // It plays one game after another, and stands still for people who ask for reduced motion.
  useEffect(() => {
    const reduced = matchMedia('(prefers-reduced-motion: reduce)');
    const update = (): void =>
      reduced.matches ? pause() : status === 'ready' ? start() : resume();
    update();
    reduced.addEventListener('change', update);
    return () => reduced.removeEventListener('change', update);
  }, [status, start, pause, resume]);

  return (
    <section style={{ position: 'relative', height: 480, font: 'bold 20px system-ui' }}>
      <SnakeBoard game={game} theme={theme} fill locked aria-hidden>
        <SnakeField />
      </SnakeBoard>
      <h1 style={{ position: 'absolute', inset: '30% 5% auto', color: 'white' }}>
        Ship something playful
      </h1>
    </section>
  );
}

import { createGame } from '@snake/core';
import { createReplay } from '@snake/core/replay';
import { koreanLabels, SnakeBoard, SnakeReplay, SnakeView } from '@snake/react';
import { SnakeBoard as MiniBoard } from '@snake/react/mini';

const replay = createReplay({ seed: 1 }, [{ type: 'start' }, { type: 'tick' }]);

// A server component. The boards have no seed, so each picks one after hydrating.
export default function Page() {
  return (
    <main style={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', gap: 8 }}>
      <SnakeBoard preset="arcade" />
      <SnakeBoard preset="labyrinth" storageKey="best" stats={['score', 'best']} />
      <SnakeBoard snakes={2} sound lang="ko" labels={koreanLabels} />
      <SnakeView state={createGame({ preset: 'maze' })} />
      <SnakeReplay replay={replay} />
      <MiniBoard storageKey="best" />
      <p>The rest of the page</p>
    </main>
  );
}

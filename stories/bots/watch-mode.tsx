import { selectWalls } from '@snake/core';
import { createAutopilot } from '@snake/core/bots';
import { SnakeBoard, useSnakeGame, useSnakeSelector } from '@snake/react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';

export default function WatchMode(): ReactElement {
  const [doublings, setDoublings] = useState(3);
  const [isSteering, setSteering] = useState(false);
  const board = useRef<HTMLDivElement>(null);
  const timeScale = isSteering ? 1 : 2 ** doublings;
  const game = useSnakeGame({ seed: 1, timeScale, bots: [isSteering ? null : createAutopilot()] });
  const openCells = useSnakeSelector(
    game,
    (state) => state.options.cols * state.options.rows - selectWalls(state).length,
  );

  function takeOver(): void {
    // The pause gives the person time to find the head.
    game.pause();
    setSteering(true);
    // The keys go to whatever has the focus, which is now this button.
    board.current?.focus();
  }

  // A paused game takes no turns. This runs before the board sees the key, so the turn counts.
  function resumeOnArrow({ key }: KeyboardEvent): void {
    if (isSteering && key.startsWith('Arrow')) game.resume();
  }

  function handBack(): void {
    setSteering(false);
    game.resume();
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeBoard ref={board} game={game} onKeyDown={resumeOnArrow} />
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        Filled <progress value={game.length} max={openCells} style={{ flex: 1, width: 0 }} />
        {Math.floor((100 * game.length) / openCells)}%
      </label>
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        Speed
        <input
          type="range"
          style={{ flex: 1, width: 0 }}
          min={0}
          max={9}
          value={doublings}
          aria-valuetext={`${timeScale} times`}
          disabled={isSteering}
          onChange={(event) => setDoublings(event.target.valueAsNumber)}
        />
        {timeScale}×
      </label>
      <button onClick={isSteering ? handBack : takeOver}>
        {isSteering ? 'Hand back' : 'Take over'}
      </button>
    </div>
  );
}

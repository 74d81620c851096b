import { selectWalls } from '@snake/core';
import { createAutopilot } from '@snake/core/bots';
import { SnakeBoard, useSnakeGame, useSnakeSelector } from '@snake/react';
import { useState, type ReactElement } from 'react';

export function WatchMode(): ReactElement {
  const [doublings, setDoublings] = useState(3);
  const [isSteering, setSteering] = useState(false);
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
  }

  function handBack(): void {
    setSteering(false);
    game.resume();
  }

  return (
    <>
      <SnakeBoard game={game} />
      <label className="row">
        Filled <progress value={game.length} max={openCells} />
        {Math.floor((100 * game.length) / openCells)}%
      </label>
      <label className="row">
        Speed
        <input
          type="range"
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
    </>
  );
}

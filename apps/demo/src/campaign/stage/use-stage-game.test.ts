import { selectPlayer } from '@snake/core';
import { act, renderHook } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import solutions from '../../stages/solver/solutions.json';
import { STAGES } from '../../stages/stages';
import { getBestRuns } from '../progress/best-runs';
import { decodeReplay } from '../progress/stage-run';
import { useStageGame } from './use-stage-game';

beforeEach(() => localStorage.clear());

test.each(STAGES)('stage $number is won on the real game, and its stars are kept', (stage) => {
  const { result } = renderHook(() => useStageGame(stage));
  const { game, undo } = result.current;
  const { turns, ticks } = decodeReplay(solutions[stage.number]);

  act(() => {
    game.dispatch({ type: 'start' });
    for (let tick = 0; tick < ticks; tick++) {
      const ways = turns
        .filter(([at, , player]) => at === tick && player === 0)
        .map(([, way]) => way);
      if (undo) {
        // A wrong move, deadly or not, is made and taken back before each right one.
        const ahead = selectPlayer(game.getState()).direction;
        game.turn(ahead === 'up' || ahead === 'down' ? 'left' : 'up');
        // An arrow refuses a turn, which leaves nothing to take back.
        if (game.getState().tick > tick) undo();
        game.turn(ways[0] ?? ahead);
      } else {
        ways.forEach((way) => game.turn(way));
        game.dispatch({ type: 'tick' });
      }
    }
  });

  expect(result.current.victory.stars).toBe(3);
  expect(getBestRuns().get(stage)).toMatchObject({ stars: 3, stats: { moves: ticks } });
  expect(Object.keys(localStorage)).toEqual(['snake-demo:campaign']);
});

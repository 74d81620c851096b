import { formatLevel, type GameState } from '../index';
import { decodeReplay, encodeReplay, playReplay } from '../replay/index';
import { keyOf } from './cells';
import { viewOf } from './views';

/** A final state as the golden files have it. The walls are in the drawing. */
function summarise(game: GameState) {
  const { walls, snakes, ...rest } = viewOf(game);
  return {
    ...rest,
    snakes: snakes.map((snake) => ({ ...snake, cells: snake.cells.map(keyOf).join(' ') })),
    board: formatLevel(game).split('\n'),
  };
}

/** What a golden replay's text leads to today, in the shape of its entry. */
export function replayGolden(text: string) {
  const replay = decodeReplay(text);
  return {
    text: encodeReplay(replay),
    options: replay.options,
    end: summarise(playReplay(replay)),
  };
}

export type Golden = ReturnType<typeof replayGolden>;

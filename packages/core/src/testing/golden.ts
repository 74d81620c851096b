import { createEngine, formatLevel, selectPieces, type GameState } from '../index';
import { createReplays } from '../replay/index';
import { allTwists } from '../twists/index';
import { keyOf } from './cells';
import { viewOf } from './views';

export const engine = createEngine(allTwists);
const { decodeReplay, encodeReplay, playReplay } = createReplays(engine);

/** A final state as the golden files have it. The walls are in the drawing. */
function summarise(game: GameState) {
  const { walls, snakes, ...rest } = viewOf(game);
  const pieces = selectPieces(game).map((piece) => `${piece.kind}@${keyOf(piece)}`);
  return {
    ...rest,
    snakes: snakes.map(({ layers, ...snake }) => ({
      ...snake,
      cells: snake.cells.map(keyOf).join(' '),
    })),
    board: formatLevel(game).split('\n'),
    ...(pieces.length > 0 && { pieces: pieces.join(' ') }),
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

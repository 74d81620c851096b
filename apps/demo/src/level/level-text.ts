import { createGame, formatLevel, parseLevel, SnakeError, type GameState } from '@snake/core';
import { decodeReplay, encodeReplay } from '@snake/core/replay';

export const EXAMPLE_LEVEL = `...............
.###.......###.
.#...........#.
.......$.......
.....#####.....
...............
.oo>...........
.#...........#.
.###.......###.
...............`;

/** A level that can be played. */
export interface Level {
  state: GameState;
  /** What goes in a link. */
  code: string;
}

export function readLevel(text: string): Level | SnakeError {
  try {
    const options = parseLevel(text);
    // Records are filed under a level's code, so it stays in the format of the first release.
    const code = encodeReplay({ version: 1, options, turns: [], ticks: 0 });
    return { state: createGame(options), code };
  } catch (error) {
    if (error instanceof SnakeError) return error;
    throw error;
  }
}

/** Whether a text reads as the level with this code. */
export function isTextOf(code: string, text: string): boolean {
  const level = readLevel(text);
  return !(level instanceof SnakeError) && level.code === code;
}

/** The text of the level in a link. It shows only the foods and the snakes that were drawn. */
export function writeLevel(code: string): string {
  const { cols, rows, walls, snakes, food } = decodeReplay(code).options;
  const drawn = { at: food?.at, count: food?.at?.length ?? 0 };
  const text = formatLevel(createGame({ cols, rows, walls, snakes, food: drawn }));
  // A snake that was placed may be longer than the cells that it had room to start on.
  const withoutSnakes = text.replace(/[o^>v<]/g, '.');
  return isTextOf(code, withoutSnakes) ? withoutSnakes : text;
}

/** Where a line and column, counted from 1, lie in a text. */
export function offsetOf(text: string, { line, column }: { line: number; column: number }): number {
  const lines = text.split('\n', line - 1);
  return lines.reduce((offset, { length }) => offset + length + 1, column - 1);
}

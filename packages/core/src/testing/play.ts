import { expect } from 'vitest';
import { createGame, formatLevel, parseLevel, reduce } from '../index';
import type { Action, Direction, GameOptions, GameState } from '../index';
import { openReplay } from '../replay/index';

const ARROWS: Record<string, Direction> = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** An arrow is a turn and a dot is a tick. A digit says whose the turns after it are. */
export function actionsOf(script: string): Action[] {
  let player = 0;
  return [...script.replaceAll(' ', '')].flatMap((mark): Action[] => {
    if (mark === '.') return [{ type: 'tick' }];
    if (mark in ARROWS) return [{ type: 'turn', direction: ARROWS[mark]!, player }];
    player = Number(mark);
    return [];
  });
}

export function play(game: GameState, script: string): GameState {
  return actionsOf(script).reduce(reduce, reduce(game, { type: 'start' }));
}

/** A game with only the food that is drawn. Unless the options say so, eaten food isn't replaced. */
export function fromLevel(text: string, options: GameOptions = {}): GameState {
  const level = parseLevel(text);
  const food = { count: 0, everyTicks: 1_000_000, ...level.food, ...options.food };
  return createGame({ ...level, ...options, food });
}

/** A game by version 1 of the rules, which may put things where fair play wouldn't. */
export function firstVersion(options: GameOptions): GameState {
  return openReplay({ version: 1, options, turns: [], ticks: 0 });
}

/** Splits boards that are drawn side by side. */
export function boardsOf(pictures: string): string[] {
  const rows = pictures
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return rows[0]!.map((_, i) => rows.map((row) => row[i]).join('\n'));
}

/** Starts from the first board, and expects each script in turn to lead to the next one. */
export function expectPlay(scripts: string | string[], pictures: string, options?: GameOptions) {
  const [first, ...expected] = boardsOf(pictures);
  let game = fromLevel(first!, options);
  const seen = [scripts].flat().map((script) => formatLevel((game = play(game, script))));
  expect(seen).toEqual(expected);
  return game;
}

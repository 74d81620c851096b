import { expect } from 'vitest';
import { createEngine, formatLevel, parseLevel, selectKind, selectPieces } from '../index';
import type { GameOptions, GameState, Piece, Twist } from '../index';
import { allTwists } from '../twists/index';
import { actionsOf, boardsOf } from './play';

/** What a letter in a drawing stands for: a kind of piece, or a piece without its cell. */
type Legend = Record<string, string | { kind: string; [field: string]: unknown }>;

/**
 * Helpers for games with these twists on. A drawing shows a piece by its letter in the legend, where
 * it lies on bare floor. A piece that has no letter shows as its glyph.
 */
export function withTwists(twists: (Twist | string)[], legend: Legend = {}) {
  const own = twists.filter((twist) => typeof twist !== 'string' && !allTwists.includes(twist));
  const engine = createEngine<Twist>([...allTwists, ...own]);
  const names = twists.map((twist) => (typeof twist === 'string' ? twist : twist.name));
  const fieldsOf = (mark: string) =>
    typeof legend[mark] === 'string' ? { kind: legend[mark] } : legend[mark];

  const create = (options: GameOptions<string> = {}) =>
    engine.createGame({ ...options, twists: [...names, ...(options.twists ?? [])] });

  /** A game with only the food that is drawn. Unless the options say so, eaten food isn't replaced. */
  function fromLevel(text: string, options: GameOptions<string> = {}) {
    const rows = text.trim().split(/\s*\n\s*/);
    const pieces = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark in legend ? [{ x, y, ...fieldsOf(mark) }] : [])),
    );
    const level = parseLevel([...text].map((mark) => (mark in legend ? '.' : mark)).join(''));
    const food = { count: 0, everyTicks: 1_000_000, ...level.food, ...options.food };
    return create({ ...level, pieces, ...options, food });
  }

  function draw(game: GameState) {
    const rows = formatLevel(game)
      .split('\n')
      .map((row) => [...row]);
    const markOf = (piece: Piece) =>
      Object.keys(legend).find((mark) =>
        Object.entries(fieldsOf(mark)).every(([field, value]) => piece[field] === value),
      ) ?? selectKind(game, piece.kind).glyph;
    for (const piece of selectPieces(game)) {
      if (rows[piece.y][piece.x] === '.') rows[piece.y][piece.x] = markOf(piece);
    }
    return rows.map((row) => row.join('')).join('\n');
  }

  const play = (game: GameState, script: string) =>
    actionsOf(script).reduce(engine.reduce, engine.reduce(game, { type: 'start' }));

  /** Starts from the first board, and expects each script in turn to lead to the next one. */
  function expectPlay(scripts: string | string[], pictures: string, options?: GameOptions<string>) {
    const [first, ...expected] = boardsOf(pictures);
    let game = fromLevel(first, options);
    expect([scripts].flat().map((script) => draw((game = play(game, script))))).toEqual(expected);
    return game;
  }

  return { engine, create, fromLevel, draw, play, expectPlay };
}

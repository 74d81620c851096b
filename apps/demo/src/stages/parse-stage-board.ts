import { parseLevel, sameCell, type Cell, type GameOptions, type Piece } from '@snake/core';
import type { AnyTwistName } from '../twists/names';

type Options = GameOptions<AnyTwistName>;

const PIECES: Record<string, Pick<Piece, 'kind' | 'heading'>> = {
  K: { kind: 'key' },
  L: { kind: 'lock' },
  C: { kind: 'crate' },
  T: { kind: 'target' },
  G: { kind: 'gate' },
  S: { kind: 'statue' },
  P: { kind: 'shield' },
  Z: { kind: 'hourglass' },
  X: { kind: 'scissors' },
  '=': { kind: 'bridge' },
  '*': { kind: 'mine' },
  '↑': { kind: 'arrow', heading: 'up' },
  '→': { kind: 'arrow', heading: 'right' },
  '↓': { kind: 'arrow', heading: 'down' },
  '←': { kind: 'arrow', heading: 'left' },
};

const RIVAL_HEADS: Record<string, string> = { '▲': '^', '▶': '>', '▼': 'v', '◀': '<' };

/** The symbols for foods that appear one at a time, in this order. */
const SEQUENCE_SYMBOLS = [...'123456789abcdefghijklmn'];

/**
 * Used as `food.everyTicks`. Eaten food is then not replaced, and no game lasts long enough to get
 * more.
 */
const NO_MORE_FOOD = 1_000_000;

interface Mark extends Cell {
  mark: string;
}

function toLevelSymbol(mark: string): string {
  return mark in PIECES || SEQUENCE_SYMBOLS.includes(mark) ? '.' : (RIVAL_HEADS[mark] ?? mark);
}

function readFood(marks: Mark[], { food }: GameOptions): Options['food'] {
  if (food) return { ...food, everyTicks: NO_MORE_FOOD };
  const sequence = SEQUENCE_SYMBOLS.flatMap((symbol) =>
    marks.filter(({ mark }) => mark === symbol),
  );
  return { at: sequence.map(({ x, y }) => ({ x, y })) };
}

function playerFirst(marks: Mark[], { snakes }: GameOptions): Options['snakes'] {
  if (!Array.isArray(snakes)) return snakes;
  const heads = marks.filter(({ mark }) => mark in RIVAL_HEADS);
  const rivals = snakes.filter(({ cells }) => heads.some((head) => sameCell(head, cells[0])));
  return [...snakes.filter((snake) => !rivals.includes(snake)), ...rivals];
}

/**
 * Parses level text with extra symbols for pieces, rivals and foods that appear in sequence. Foods
 * drawn as `$` are all there from the start, and aren't replaced.
 */
export function parseStageBoard(text: string, rules: Options): Options {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => [...row.trim()]);
  const marks = rows.flatMap((row, y) => row.map((mark, x): Mark => ({ x, y, mark })));
  const level = parseLevel(rows.map((row) => row.map(toLevelSymbol).join('')).join('\n'));
  const pieces = marks.flatMap(({ x, y, mark }) => {
    const piece = PIECES[mark];
    return piece ? [{ x, y, ...piece }] : [];
  });

  return {
    seed: 1,
    ...level,
    snakes: playerFirst(marks, level),
    ...(pieces.length > 0 && { pieces }),
    ...rules,
    food: { ...readFood(marks, level), ...rules.food },
  };
}

/**
 * Food options for `count` numbered foods that are all there from the start, and aren't replaced.
 */
export function orderedFood(count: number): Options['food'] {
  return { count, ordered: true, everyTicks: NO_MORE_FOOD };
}

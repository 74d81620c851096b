import { cellOf } from '../../board/cell';
import { directions } from '../../board/direction';
import { oneOf } from '../../errors/checks';
import { isNearHead } from '../../placing/fairness';
import { mayBlock } from '../../placing/obstacle-cell';
import { isWalled, surveyReach } from '../../placing/reach';
import { isWayOpen } from '../../rules/collide';
import { bodyOf } from '../../state/body';
import { copy, describeFood, thingsAt } from '../../state/describe';
import { foodAt } from '../../state/foods';
import { isFree } from '../../state/grid';
import { hasTrait } from '../../state/kinds';
import { pieceAt } from '../../state/pieces';
import type { GameQuestions } from '../../twist-kit/twist-game';
import type { Desk } from './desk';

function having(fields: object): (thing: object) => boolean {
  const wanted = Object.entries(fields);
  return (thing) =>
    wanted.every(([name, value]) => (thing as Record<string, unknown>)[name] === value);
}

export function questions(desk: Desk): GameQuestions {
  const { state, cellOrEdge } = desk;
  return {
    players: () =>
      state()
        .snakes.filter(({ death }) => !death)
        .map(({ player }) => player),
    snake(player) {
      const { head, tail, direction, length, growth, score, eaten, death, layer } =
        desk.snake(player);
      const ends = { head: cellOf(head), tail: cellOf(tail) };
      return {
        ...ends,
        direction,
        length,
        growth,
        score,
        eaten,
        alive: !death,
        layer: layer ?? undefined,
      };
    },
    cells: (player) => bodyOf(state(), desk.snake(player)),
    foods({ serving, ...fields } = {}) {
      const matches = having(fields);
      return state()
        .foods.filter((placed) => (!serving || placed.serving === serving) && matches(placed.food))
        .map(describeFood);
    },
    pieces: (fields = {}) => copy(state().pieces.flat().filter(having(fields))),
    food(cell) {
      const placed = foodAt(state(), cellOrEdge(cell));
      return placed && describeFood(placed);
    },
    piece(cell, kind) {
      const placed = pieceAt(state(), cellOrEdge(cell), kind);
      return placed && copy(placed.piece);
    },
    things: (cell) => thingsAt(state(), cellOrEdge(cell)),
    kind: (name) => ({ ...desk.kind(name) }),
    isFree: (cell) => isFree(state(), cellOrEdge(cell)),
    isWall: (cell) => isWalled(state(), cellOrEdge(cell)),
    isOpen: (player, direction) =>
      isWayOpen(
        desk.current().draft,
        desk.snake(player),
        desk.check(oneOf(directions), direction, 'direction'),
      ),
    isNearHead: (cell) => isNearHead(state(), desk.cell(cell)),
    mayBlock: (cell) => mayBlock(state(), desk.cell(cell)),
    canReach: (cells) => cells.map(desk.cell).some(surveyReach(state()).includes),
    isDeathless: () => hasTrait(state(), 'deathless'),
  };
}

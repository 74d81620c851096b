import { selectPlayers } from '../index';
// What must hold of a game with any twists at all, as seen through the public API.
import { isDeepStrictEqual } from 'node:util';
import * as core from '../index';
import type { Cell, Direction, GameOptions, GameState } from '../index';
import { createReplays, recordReplay, stepReplay, type ReplayTurn } from '../replay/index';
import { allTwists } from '../twists/index';
import { everyCell, isOnBoard, keyOf } from './cells';
import { createDice } from './random-games';
import { deepFreeze } from './views';

export const engine = core.createEngine<core.Twist>(allTwists);
const replays = createReplays(engine);

/** These come where a move has put them, or have been foretold, so chance has no part in it. */
const NOT_BY_CHANCE = ['hedge', 'reflection', 'pivot', 'statue', 'arrow', 'blast', 'closing'];

const living = (game: GameState) =>
  selectPlayers(game).filter((player) => core.selectLives(game, player) > 0);

function kindOf(game: GameState, thing: core.Thing) {
  if (thing.type === 'food') return core.selectKind(game, thing.food.kind);
  return thing.type === 'piece' ? core.selectKind(game, thing.piece) : undefined;
}

function isDeadly(game: GameState, thing: core.Thing) {
  if (thing.type === 'food') return thing.harmful;
  const kind = kindOf(game, thing);
  return !kind || kind.solid || kind.harmful;
}

function findGoals(game: GameState): Cell[] {
  const foods = core
    .selectFood(game)
    .filter((food) =>
      core.selectThings(game, food).some((thing) => thing.type === 'food' && !thing.harmful),
    );
  const pieces = core.selectPieces(game).filter(({ kind }) => core.selectKind(game, kind).wanted);
  return [...foods, ...pieces];
}

function findMisplaced(game: GameState) {
  const walls = new Set(core.selectWalls(game).map(keyOf));
  const foods = core.selectFood(game);
  const bodies = selectPlayers(game).flatMap((player) => core.selectSnake(game, player).cells);
  const all = [...bodies, ...foods, ...core.selectPieces(game), ...core.selectWalls(game)];
  const outside = all.find((cell) => !isOnBoard(game.options, cell));
  if (outside) return `${keyOf(outside)} is off the board`;
  const buried = [...bodies, ...foods].find((cell) => walls.has(keyOf(cell)));
  if (buried) return `A snake or a food lies in the wall on ${keyOf(buried)}`;
  if (new Set(foods.map(keyOf)).size < foods.length) return 'Two foods share a cell';
  if (living(game).some((player) => !core.selectLength(game, player)))
    return 'A living snake has no cells';
}

/** Bonuses and power-ups don't count, since no meal follows from them. */
function findNothingToGoFor(game: GameState) {
  const { food } = game.options;
  if (game.status === 'over' || !food.count || food.everyTicks) return;
  const leadsToMeal = (goal) => core.selectKind(game, goal).meal || goal.serving;
  if (findGoals(game).some(leadsToMeal)) return;

  // A food may have to wait for a free cell that a head can get to.
  const countsAsWall = (thing: core.Thing) => {
    const kind = kindOf(game, thing);
    return thing.type === 'wall' || (kind?.solid && !kind.harmful && !thing.piece.fleeting);
  };
  const isFloor = (cell: Cell) => !core.selectThings(game, cell).some(countsAsWall);
  const heads = living(game).map((player) => core.selectHead(game, player));
  const { cells } = core.findRegion(game.options, heads, isFloor, Infinity);
  if (cells.some((cell) => !core.selectThings(game, cell).length))
    return 'There is nothing to go for';
}

function findAmbush(game: GameState, before: GameState | undefined) {
  const nameOf = (thing: core.Thing) => kindOf(game, thing)?.name ?? thing.type;
  const isPushed = (cell: Cell) =>
    core.directions.some((way) => {
      const side = core.neighbour(game.options, cell, way);
      return before && core.selectThings(before, side).some((thing) => nameOf(thing) === 'crate');
    });
  const hasClosed = core.selectTwistEvents(game).some(({ type }) => type === 'closed');

  function arrivedByChance(cell: Cell, thing: core.Thing) {
    const name = nameOf(thing);
    if (thing.type === 'segment' || !isDeadly(game, thing) || NOT_BY_CHANCE.includes(name))
      return false;
    if (name === 'wall' && (hasClosed || !before)) return false;
    if (name === 'crate' && isPushed(cell)) return false;
    const wasThere = (old: core.Thing) =>
      nameOf(old) === name || (old.type === 'piece' && kindOf(game, old).solid);
    return !before || !core.selectThings(before, cell).some(wasThere);
  }

  // A snake that has just begun a life came after whatever lies near it.
  const died = core.selectEvents(game).filter(({ type }) => type === 'die');
  for (const player of living(game).filter((one) => !died.some(({ player }) => player === one))) {
    const head = core.selectHead(game, player);
    for (const step of everyCell(5, 5)) {
      const cell = { x: head.x + step.x - 2, y: head.y + step.y - 2 };
      if (!isOnBoard(game.options, cell)) continue;
      const thing = core.selectThings(game, cell).find((one) => arrivedByChance(cell, one));
      if (thing) return `A ${nameOf(thing)} came to ${keyOf(cell)}, by player ${player}'s head`;
    }
  }
}

/** The next cell to make for, so as to push a crate to a target. */
function findPush(game: GameState, head: Cell): Cell | undefined {
  const [crate, target] = ['crate', 'target'].map((kind) =>
    core.selectPieces(game).find((piece) => piece.kind === kind),
  );
  if (!crate || !target) return;
  const across = Math.sign(target.x - crate.x);
  const behind = { x: crate.x - across, y: crate.y - (across ? 0 : Math.sign(target.y - crate.y)) };
  return core.sameCell(head, behind) ? crate : behind;
}

type Players = (game: GameState, player: number, engine: core.Engine) => Direction;

/** Players that make for the nearest goal and dodge what they see, with a blunder now and then. */
function createPlayers(seed: number): Players {
  const roll = createDice(seed);
  return (game, player) => {
    const head = core.selectHead(game, player);
    const push = findPush(game, head);
    const goals = findGoals(game).filter(({ kind }) => kind !== 'crate' && kind !== 'target');
    if (push) goals.push(push);
    const costs = core.directions.map((way) => {
      const to = core.neighbour(game.options, head, way);
      if (core.sameCell(to, push) && push.kind) return 0;
      const isRisky = (thing) => isDeadly(game, thing);
      if (!to || core.selectThings(game, to).some(isRisky)) return 1000;
      const gaps = goals.map(({ x, y }) => Math.abs(to.x - x) + Math.abs(to.y - y));
      return Math.min(100, ...gaps) + roll(2);
    });
    return core.directions[roll(40) ? costs.indexOf(Math.min(...costs)) : roll(4)];
  };
}

/** Plays a game, and throws at the first thing that is wrong with it. Returns its last state. */
export function playFairly(
  options: GameOptions<string> & { seed: number },
  ticks: number,
  decide = createPlayers(options.seed),
): GameState {
  const turns: ReplayTurn[] = [];
  let game = engine.createGame(options);
  const insist = (problem: string | false | undefined) => {
    if (!problem) return;
    const place = `on tick ${game.tick} of ${JSON.stringify(options)}`;
    throw new Error(`${problem} ${place}\n${core.formatLevel(game)}`);
  };
  // Each state is frozen, so a tick that wrote to an earlier one would throw.
  const act = (action: core.Action) => {
    game = engine.reduce(deepFreeze(game), action);
  };

  const reordered = engine.createGame({ ...options, twists: options.twists?.toReversed() });
  insist(!isDeepStrictEqual(reordered, game) && 'The order of the names made a difference');

  act({ type: 'start' });
  for (let before: GameState | undefined; ; act({ type: 'tick' })) {
    insist(findMisplaced(game) ?? findNothingToGoFor(game) ?? findAmbush(game, before));
    if (game.tick === ticks || game.status !== 'playing') break;
    before = game;
    for (const player of living(game)) {
      const direction = decide(before, player, engine);
      if (direction === core.selectPlayer(game, player).direction) continue;
      const old = game;
      act({ type: 'turn', direction, player });
      if (game !== old) turns.push([game.tick, direction, player]);
    }
  }

  // The second half of the replay goes on from a state that has been through JSON.
  const replay = replays.decodeReplay(replays.encodeReplay(recordReplay(game, turns)));
  const halfway = replays.playReplay(replay, Math.floor(game.tick / 2));
  let again = JSON.parse(JSON.stringify(halfway));
  insist(!isDeepStrictEqual(again, halfway) && "The state isn't plain JSON");
  while (again.tick < game.tick) again = stepReplay(replay, again, engine);
  insist(!isDeepStrictEqual(again, game) && 'The replay led to another game');
  return game;
}

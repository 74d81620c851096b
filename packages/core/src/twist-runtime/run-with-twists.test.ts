import { describe, expect, test } from 'vitest';
import { errorOf } from '../testing/errors';
import { withTwists } from '../testing/twists';
import { deepFreeze } from '../testing/views';
import {
  createEngine,
  neighbour,
  selectEvents,
  selectFood,
  selectIsHidden,
  selectKind,
  selectLights,
  selectPieces,
  selectPlayer,
  selectScore,
  selectSnake,
  selectThings,
  selectTickMs,
  selectTimeMs,
  selectTwistData,
  selectTwistEvents,
  selectWinner,
  type Twist,
} from '..';

const KINDS = {
  pieces: {
    rock: { glyph: 'R', label: 'Rock', solid: true },
    spike: { glyph: 'S', label: 'Spike', solid: true, harmful: true, cause: 'poison' },
    coin: { glyph: 'C', label: 'Coin', wanted: true },
  },
  foods: { cake: { glyph: 'K', label: 'Cake', meal: true } },
} as const;

const having = (hooks: Partial<Twist>, ...others: string[]) =>
  withTwists([{ name: 'acme/test', version: 1, ...KINDS, ...hooks }, ...others], {
    R: 'rock',
    S: 'spike',
    C: 'coin',
  });

describe('pieces', () => {
  const { expectPlay, create } = having({});

  test('a solid one kills, with the nearest cause and its own name', () => {
    const game = expectPlay('.', 'o>R o>R\n... ...');
    expect(selectSnake(game)).toMatchObject({ alive: false, cause: 'wall', by: 'rock' });
    expect(selectEvents(game)).toEqual([{ type: 'die', player: 0, cause: 'wall', by: 'rock' }]);
  });

  test('where walls stop a snake, so does a solid one, unless it is harmful', () => {
    expect(expectPlay('..', 'o>R o>R\n... ...', { atWall: 'stop' }).status).toBe('playing');
    const game = expectPlay('.', 'o>S o>S\n... ...', { atWall: 'stop' });
    expect(selectPlayer(game)).toMatchObject({ cause: 'poison', by: 'spike', length: 2 });
  });

  test('any other is crossed, and is there afterwards', () => {
    const before = expectPlay('.', 'o>C.. .o>..\n..... .....');
    expect(selectThings(before, { x: 2, y: 0 })).toEqual([
      { type: 'piece', piece: { x: 2, y: 0, kind: 'coin' } },
      { type: 'segment', player: 0, index: 0 },
    ]);
    expectPlay('...', 'o>C.. ..Co>\n..... .....');
  });

  test('listed ones keep their fields, and the list stays the same array until one changes', () => {
    const { play } = having({});
    const game = create({ pieces: [{ worth: 5, kind: 'coin', y: 2, x: 1 }] });
    expect(JSON.stringify(game.options.pieces)).toBe('[{"x":1,"y":2,"kind":"coin","worth":5}]');
    expect(selectPieces(game)).toEqual(game.options.pieces);
    expect(selectPieces(play(game, '..'))).toBe(selectPieces(game));
    expect(selectKind(game, 'coin')).toMatchObject({
      twist: 'acme/test',
      wanted: true,
      solid: false,
    });
  });

  test.each([
    [{ x: 0, y: 0, kind: 'crate' }, 'pieces[0] is of the kind "crate"'],
    [{ x: 17, y: 0, kind: 'coin' }, 'pieces[0].x must be an integer from 0 to 16'],
    [{ x: 0, y: 0, kind: 'coin', heading: 'north' }, 'pieces[0].heading must be one of'],
    [{ x: 0, y: 0, kind: 'coin', note: 'x'.repeat(200) }, "pieces[0]'s further fields"],
  ])('a bad listed one is refused, case %#', (piece, message) => {
    expect(errorOf(() => create({ pieces: [piece as never] })).message).toContain(message);
  });

  test('they can be moved and removed', () => {
    const { expectPlay } = having({
      onTick(game) {
        for (const rock of game.pieces({ kind: 'rock' })) {
          const below = neighbour(game.options, rock, 'down');
          if (below) game.movePiece(rock, below);
          else game.removePiece(rock);
        }
      },
    });
    expectPlay(['.', '.'], '>..R .>.. ..>.\n.... ...R ....');
  });
});

describe('a move', () => {
  test('can be steered', () => {
    const { expectPlay } = having({ onMove: (game, { player }) => game.steer(player, 'down') });
    expectPlay('.', 'o>. .o.\n... .v.');
  });

  test('can be blocked', () => {
    const { expectPlay } = having({ onMove: (game) => game.tick === 1 && game.block(0) });
    expectPlay(['.', '.'], 'o>. o>. .o>\n... ... ...');
  });

  test('can be redirected, and eats what it lands on', () => {
    const { expectPlay } = having({ onMove: (game) => game.redirect(0, { x: 3, y: 1 }) });
    expect(selectScore(expectPlay('.', 'o>... oo...\n...$. ...>.'))).toBe(1);
  });

  test('can be let through a body, which then lies twice on a cell', () => {
    const { expectPlay } = having({
      isInTheWay: (_, __, { type }) => (type === 'segment' ? false : undefined),
    });
    expectPlay(
      ['v.<.^.', '.', '..'],
      `
      .......  .......  .......  ....^..
      .......  .......  .......  ....o..
      .......  .......  ....^..  ....o..
      ooooo>.  ...o^o.  ....oo.  ....o..
      .......  ....oo.  ....oo.  ....oo.
      `,
    );
  });

  test('can be stopped by what is usually harmless', () => {
    const { expectPlay } = having({ isInTheWay: (_, __, { type }) => type === 'food' });
    expect(selectSnake(expectPlay('.', 'o>$ o>$\n... ...'))).toMatchObject({
      by: 'acme/test',
      score: 0,
    });
  });
});

describe('a death', () => {
  const shield = {
    data: { left: 1 },
    onCrash(game, { player }) {
      if (game.data.left-- > 0) game.block(player);
    },
  };

  test('can be spared, and the snake behind then runs into the tail that stayed', () => {
    const game = having(shield).expectPlay('.', 'o>o> ..o>\n.... ....');
    expect([selectPlayer(game, 0).cause, selectPlayer(game, 1).alive]).toEqual(['snake', true]);
  });

  test('after the moves can be spared too', () => {
    const { expectPlay } = having({ ...shield, onTick: (game) => game.kill(0, 'self', 'curse') });
    const game = expectPlay(['.', '.'], 'o>.. .o>. ..o>\n.... .... ....');
    expect([game.status, selectPlayer(game).by]).toEqual(['over', 'curse']);
  });

  test('never comes where nothing kills', () => {
    const { expectPlay } = having({ onTick: (game) => game.kill(0) }, 'peaceful');
    expect(expectPlay('..', 'o>.. ..o>\n.... ....').status).toBe('playing');
  });
});

test('a snake can be grown, shrunk, fed from afar and laid elsewhere', () => {
  const steps = [
    (game) => game.grow(0, 1),
    () => {},
    (game) => game.shrink(0, 9),
    (game) => game.feed(0, { x: 0, y: 1 }),
    (game) =>
      game.placeSnake(
        0,
        [
          { x: 1, y: 1 },
          { x: 2, y: 1 },
        ],
        'left',
      ),
  ];
  const game = having({ onTick: (game) => steps[game.tick - 1](game) }).expectPlay(
    ['..', '.', '.', '.'],
    `
    o>.....  .oo>...  ....>..  .....>.  .......
    $......  $......  $......  .......  .<o....
    `,
  );
  expect(selectPlayer(game)).toMatchObject({ score: 1, eaten: 1 });
});

test('every segment that is laid or taken off is reported, in a new life too', () => {
  const count =
    (change: number) =>
    (game, { x, y }) =>
      (game.data[`${x},${y}`] = (game.data[`${x},${y}`] ?? 0) + change);
  const { create, play } = having({ onEnter: count(1), onLeave: count(-1) });
  const game = play(create({ lives: 2, food: { at: [{ x: 6, y: 7 }] } }), '.'.repeat(15));
  const covered = Object.entries(selectTwistData(game, 'acme/test')).filter(
    ([, segments]) => segments,
  );
  expect(Object.fromEntries(covered)).toEqual({ '4,7': 1, '5,7': 1, '6,7': 1 });
});

test("a twist's own meal counts as one, and without a serving it isn't replaced", () => {
  const { create, play } = having({
    onSetUp: (game) => game.addFood({ x: 5, y: 7, kind: 'cake' }),
  });
  const game = play(create({ food: { count: 0 } }), '.');
  expect([selectPlayer(game).length, selectScore(game), selectFood(game)]).toEqual([4, 1, []]);
});

test('a wall that is built on a meal has it served again', () => {
  const { create, play } = having({ onTick: (game) => game.addWall({ x: 0, y: 0 }) });
  const game = play(
    create({
      food: {
        at: [
          { x: 0, y: 0 },
          { x: 9, y: 9 },
        ],
      },
    }),
    '..',
  );
  expect(selectFood(game)).toEqual([{ x: 9, y: 9, kind: 'apple' }]);
  expect(selectThings(game, { x: 0, y: 0 })).toEqual([{ type: 'wall' }]);
});

test('the pace changes the ticks that follow, and the game time', () => {
  const { create, play } = having({ onTick: (game) => game.setPace(0.5) });
  const game = play(create(), '..');
  expect([selectTickMs(game), selectTimeMs(game)]).toEqual([270, 405]);
});

test('events last for a tick, apart from the usual ones', () => {
  const { create, play } = having({
    events: { ding: { label: 'Ding' } },
    onTick: (game) => game.tick === 1 && game.emit('ding', { player: 0, pitch: 3 }),
  });
  const game = play(create(), '.');
  expect(selectTwistEvents(game)).toEqual([
    { twist: 'acme/test', type: 'ding', label: 'Ding', player: 0, pitch: 3 },
  ]);
  expect([selectEvents(game), selectTwistEvents(play(game, '.'))]).toEqual([[], []]);
});

test.each([
  [1, 0, 'won', 0],
  [1, undefined, 'over', null],
  [2, 1, 'over', 1],
])('it can end a game of %i with the winner %s', (snakes, winner, status, expected) => {
  const { create, play } = having({ onTick: (game) => game.end(winner) });
  const game = play(create({ snakes }), '.');
  expect([game.status, selectWinner(game)]).toEqual([status, expected]);
});

test('lights hide every other cell', () => {
  const game = having({ onSetUp: (game) => game.setLights([{ x: 0, y: 0, radius: 1 }]) }).create({
    wrap: true,
  });
  const cells = [
    [0, 0],
    [1, 0],
    [16, 0],
    [1, 1],
  ].map(([x, y]) => selectIsHidden(game, { x, y }));
  expect(cells).toEqual([false, false, false, true]);
  expect(selectLights(having({}).create())).toBeNull();
});

test('draws depend on the seed, and differ from one to the next', () => {
  const { create } = having({
    onSetUp: (game) => (game.data = [game.random(1e9), game.random(1e9)]),
  });
  const draws = (seed: number) => selectTwistData(create({ seed }), 'acme/test');
  expect(draws(1)).toEqual(draws(1));
  expect(new Set([...draws(1), ...draws(2)]).size).toBe(4);
});

test('changing an answer changes no state', () => {
  const { create, play } = having({
    onTick(game, { moves }) {
      for (const cell of [game.snake(0).head, moves[0].to, ...game.cells(0), ...game.foods()])
        cell.x = 99;
      game.pieces()[0].box.size = 99;
    },
  });
  const start = deepFreeze(create({ pieces: [{ x: 0, y: 0, kind: 'coin', box: { size: 1 } }] }));
  expect(JSON.stringify(play(start, '.'))).not.toContain('99');
});

test('a hook may play another game with its own twist', () => {
  const nested: Twist = {
    name: 'nested',
    version: 1,
    onSetUp(game) {
      if (game.options.seed === 0)
        createEngine([nested]).createGame({ twists: ['nested'], seed: 1 });
      game.data = game.options.seed;
    },
  };
  expect(selectTwistData(createEngine([nested]).createGame({ twists: ['nested'] }), nested)).toBe(
    0,
  );
});

describe('an impossible request', () => {
  test.each([
    [
      (game) => game.addPiece({ x: 17, y: 0, kind: 'rock' }),
      "a cell that isn't on the board: x 17, y 0",
    ],
    [(game) => game.addWall({ x: 0.5, y: 0 }), "a cell that isn't on the board"],
    [(game) => game.addWall(undefined), "a cell that isn't on the board"],
    [
      (game) => game.addPiece({ x: 0, y: 0, kind: 'boulder' }),
      'no twist of this game declares: "boulder"',
    ],
    [(game) => game.addPiece({ x: 0, y: 0, kind: 'cake' }), 'a kind of piece'],
    [(game) => game.addPiece({ x: 0, y: 0, kind: 'rock', at: new Date() }), 'plain JSON'],
    [(game) => game.addFood(game.foods()[0]), 'which has a food or a wall'],
    [(game) => game.removeFood(game.snake(0).head), 'where there is none'],
    [(game) => game.addScore(1, 1), "a player who isn't in the game: 1"],
    [(game) => game.addScore(0, NaN), 'points must be an integer'],
    [(game) => game.grow(0, -1), 'a count of cells must be'],
    [(game) => game.kill(0, 'lava'), 'cause must be one of'],
    [(game) => game.redirect(0, { x: 0, y: 0 }), 'redirect after the snakes have moved'],
    [(game) => game.random(0), 'the bound of a draw must be'],
    [(game) => game.setPace(0), 'pace must be'],
    [(game) => (game.data.when = () => 1), 'its data must be plain JSON'],
  ])('names the twist, and the state before stands, case %#', (onTick, message) => {
    const { create, play } = having({ onTick });
    const start = deepFreeze(create());
    const error = errorOf(() => play(start, '.'));
    expect(error).toMatchObject({ code: 'invalid-twist', values: { twist: 'acme/test' } });
    expect(error.message).toMatch(/^The twist "acme\/test" asked for/);
    expect(error.message).toContain(message);
  });

  test('is also any use of the game after its hook', () => {
    let kept;
    having({ onSetUp: (game) => (kept = game) }).create();
    expect(errorOf(() => kept.addScore(0, 1)).message).toContain('after its hook had ended');
  });
});

test("a hook's own error passes through, and the same state plays on once it stops", () => {
  const failure = new Error('Broken');
  let isBroken = true;
  const { create, play } = having({
    onTick(game) {
      game.addScore(0, 1);
      if (isBroken) throw failure;
    },
  });
  const start = deepFreeze(create());
  expect(() => play(start, '.')).toThrow(failure);
  isBroken = false;
  expect(selectScore(play(start, '.'))).toBe(1);
});

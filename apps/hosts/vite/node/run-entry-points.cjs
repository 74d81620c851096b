/** Calls each entry point, whether it was imported or required, and prints the results. */
module.exports = function runEntryPoints({ core, bots, replay, snake, react, server }) {
  const autopilot = bots.createAutopilot();
  let game = core.reduce(core.createGame({ cols: 6, rows: 6, seed: 1 }), { type: 'start' });
  while (game.status === 'playing') {
    game = core.reduce(game, { type: 'turn', direction: autopilot(game) });
    game = core.reduce(game, { type: 'tick' });
  }

  const render = (props) => server.renderToString(react.createElement(snake.SnakeBoard, props));

  function throwsSnakeError(misuse) {
    try {
      misuse();
      return false;
    } catch (error) {
      return error instanceof core.SnakeError;
    }
  }

  const outcome = {
    status: game.status,
    length: core.selectLength(game),
    markup: render({ preset: 'arcade', autoStart: true }),
    errors: {
      core: throwsSnakeError(() => core.createGame({ cols: 0 })),
      bots: throwsSnakeError(() => bots.createRival('unbeatable')),
      replay: throwsSnakeError(() => replay.decodeReplay('not a replay')),
      react: throwsSnakeError(() => render({ theme: 'plaid' })),
    },
  };
  console.log(JSON.stringify(outcome));
};
